//! The `AGENTS.md` files: at most one for each directory, under a limit on their total size.

use super::discovery::list_project_directories;
use super::settings::Settings;
use crate::fs::AbsolutePath;
use crate::parse::settings::list_strings;
use crate::resolver::Context;
use crate::rules::{RuleId, RuleTrace, rules};
use crate::types::InstructionFile;

const PAGE: &str = "https://learn.chatgpt.com/docs/agent-configuration/agents-md";

rules! {
    CHAIN = Documented("agents-md-chain", PAGE,
        "The `AGENTS.md` of each directory from the repository root down to the working directory loads, unless it is \
         blank.");
    OVERRIDE = Documented("agents-md-override", PAGE,
        "`AGENTS.override.md` replaces the `AGENTS.md` in the same directory.");
    BLANK_OVERRIDE = Observed("agents-md-blank-override", PAGE,
        "In a project, even a blank `AGENTS.override.md` hides the `AGENTS.md` in the same directory.");
    PERSONAL = Documented("agents-md-personal", PAGE,
        "The first of `~/.codex/AGENTS.override.md` and `~/.codex/AGENTS.md` that is not blank loads.");
    FALLBACK = Documented("agents-md-fallback", PAGE,
        "In a directory with no `AGENTS.md` or `AGENTS.override.md`, the names in `project_doc_fallback_filenames` \
         are tried.");
    SIZE_LIMIT = Documented("agents-md-cap", PAGE,
        "A project's instruction files are truncated at a total of `project_doc_max_bytes`, 32 KiB by default, so the \
         deepest are lost first.");
    PERSONAL_FREE = Observed("agents-md-personal-free", PAGE,
        "The instruction file in `~/.codex` does not count against `project_doc_max_bytes`.");
    TRUST = Observed("agents-md-trust", PAGE,
        "No instruction file loads from a project with `trust_level = \"untrusted\"`.");
}

const DEFAULT_MAX_BYTES: usize = 32 << 10;

/// The files in the order in which the LLM gets them, and the rules that applied to any file, loaded or not.
pub fn read_instructions(context: Context, settings: &Settings) -> (Vec<InstructionFile>, RuleTrace) {
    let (mut files, mut trace) = (Vec::new(), RuleTrace::default());
    let mut remaining_bytes = match context.is_enabled(SIZE_LIMIT) {
        true => settings.get_count(&["project_doc_max_bytes"]).unwrap_or(DEFAULT_MAX_BYTES),
        false => usize::MAX,
    };
    let mut names = vec![("AGENTS.override.md", OVERRIDE), ("AGENTS.md", CHAIN)];
    let personal_file = read_files(context, &settings.codex_home, &names).find(|file| !is_blank(file));
    if let Some(file) = personal_file.filter(|_| context.is_enabled(PERSONAL)) {
        if !context.is_enabled(PERSONAL_FREE) {
            remaining_bytes = remaining_bytes.saturating_sub(file.text.len());
        }
        trace += &file.rules + PERSONAL + PERSONAL_FREE;
        files.push(file);
    }
    if let Some(rules) = settings.distrust_rules.as_ref().filter(|_| context.is_enabled(TRUST)) {
        return (files, trace + rules + TRUST);
    }
    names.extend(list_strings(settings.get_value(&["project_doc_fallback_filenames"])).map(|name| (name, FALLBACK)));
    for (directory, _) in list_project_directories(context, settings) {
        let mut candidates = read_files(context, directory, &names);
        let Some(mut file) = candidates.find(|file| context.is_enabled(BLANK_OVERRIDE) || !is_blank(file)) else {
            continue;
        };
        if file.text.len() > remaining_bytes {
            file.text = String::from_utf8_lossy(&file.text.as_bytes()[..remaining_bytes]).into_owned();
            file.rules += SIZE_LIMIT;
        }
        trace += &file.rules + BLANK_OVERRIDE.when(is_blank(&file) && remaining_bytes > 0);
        if !is_blank(&file) {
            remaining_bytes = remaining_bytes.saturating_sub(file.text.len());
            files.push(file);
        }
    }
    (files, trace)
}

/// The files of `directory` that have one of `names`, in that order.
fn read_files(
    context: Context,
    directory: &AbsolutePath,
    names: &[(&str, RuleId)],
) -> impl Iterator<Item = InstructionFile> {
    names.iter().filter(move |(_, rule)| context.is_enabled(*rule)).filter_map(move |(name, rule)| {
        let path = directory.join(name);
        Some(InstructionFile { text: context.fs.read_text(&path)?, path, rules: (*rule).into() })
    })
}

fn is_blank(file: &InstructionFile) -> bool {
    file.text.trim().is_empty()
}
