//! The variables that remove the list of skills from the system prompt.

use std::sync::Arc;

use super::settings::Settings;
use super::trust::Trust;
use crate::fs::AbsolutePathBuf;
use crate::resolver::Context;
use crate::rules::{RuleTrace, rules};
use crate::types::SettingLocation;

const PAGE: &str = page!("cli/system-prompt.md");

rules! {
    PROMPT_REPLACED = Documented("prompt-replaced", PAGE,
        "If `GEMINI_SYSTEM_MD` replaces the system prompt with a file that lacks `${AgentSkills}`, the LLM gets only \
         the names of skills, in the schema of `activate_skill`.");
    PROMPT_SECTION = Observed("prompt-section", PAGE,
        "With `GEMINI_PROMPT_AGENTSKILLS` set to `0` or `false`, the LLM gets only the names of skills.");
    PROMPT_DOTENV = Documented("prompt-dotenv", page!("reference/configuration.md"),
        "In a trusted directory, variables that are not exported come from the nearest `.gemini/.env` or `.env`, or \
         else from the home directory's.");
}

pub const PROMPT_FILE_VARIABLE: &str = "GEMINI_SYSTEM_MD";
pub const SECTION_VARIABLE: &str = "GEMINI_PROMPT_AGENTSKILLS";

/// The variable that leaves the skills' descriptions out of the system prompt, and its rules.
pub fn find_restriction(context: Context, settings: &Settings) -> Option<(Arc<SettingLocation>, RuleTrace)> {
    let dotenv = find_dotenv_file(context, settings).and_then(|path| Some((context.fs.read_text(&path)?, path)));
    let find_variable = |name: &str| match context.options.get_variable(name) {
        Some(value) => Some((value.trim(), SettingLocation::Variable(name.into()), None)),
        None => dotenv.as_ref().and_then(|(text, path)| {
            Some((find_dotenv_value(text, name)?, SettingLocation::from_path(path).join(&[name]), Some(PROMPT_DOTENV)))
        }),
    };
    let is_off = |value: &str| value == "0" || value.eq_ignore_ascii_case("false");
    if let Some((value, location, dotenv_rule)) = find_variable(PROMPT_FILE_VARIABLE)
        && !value.is_empty()
        && !is_off(value)
    {
        let path = if value == "1" || value.eq_ignore_ascii_case("true") { ".gemini/system.md" } else { value };
        let path = context.environment.start_directory().resolve_with_home(path, &settings.home)?;
        let rule = context.filter_rule(PROMPT_REPLACED, !context.fs.read_text(&path)?.contains("${AgentSkills}"))?;
        return Some((location.into(), rule + dotenv_rule));
    }
    let (value, location, dotenv_rule) = find_variable(SECTION_VARIABLE)?;
    Some((location.into(), context.filter_rule(PROMPT_SECTION, is_off(value))? + dotenv_rule))
}

fn find_dotenv_file(context: Context, settings: &Settings) -> Option<AbsolutePathBuf> {
    context.filter_rule(PROMPT_DOTENV, !matches!(settings.trust, Trust::Denied(_)))?;
    let ignores_local = settings.find_boolean(context, &["advanced", "ignoreLocalEnv"]).is_some_and(|found| found.0);
    let directories = context.environment.start_directory().ancestors().chain([&*settings.home]);
    let paths = directories.flat_map(|directory| {
        let reads_plain_file = !ignores_local || *directory == *settings.home;
        [Some(directory.join(".gemini/.env")), reads_plain_file.then(|| directory.join(".env"))]
    });
    paths.flatten().find(|path| context.fs.exists(path))
}

/// The last value of `name` in the `text` of a `.env` file.
fn find_dotenv_value<'t>(text: &'t str, name: &str) -> Option<&'t str> {
    let mut entries = text.lines().filter_map(|line| line.split_once('='));
    let (_, value) = entries.rfind(|(key, _)| key.trim().trim_start_matches("export ").trim_start() == name)?;
    Some(value.split('#').next()?.trim().trim_matches(['"', '\'', '`']))
}
