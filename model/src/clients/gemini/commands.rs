//! The slash command of each skill, and the body that the skill's name reaches.

use rustc_hash::{FxHashMap, FxHashSet};

use super::discovery::find_exclusion;
use super::settings::Settings;
use super::{COMMANDS_PAGE, SKILLS_PAGE};
use crate::resolver::Context;
use crate::rules::{RuleTrace, rules};
use crate::types::text::is_js_whitespace;
use crate::types::{ResolvedSkill, Scope};

rules! {
    FIRST_OF_ANY_CASE = Observed("invoke-first-of-any-case", SKILLS_PAGE,
        "Skills whose names differ only in case are all listed, and all run the body of the name that loaded first.");
    TYPED_HYPHENS = Observed("typed-hyphens", COMMANDS_PAGE, "A skill whose name has spaces is typed with hyphens.");
    TYPED_EXTENSION_PREFIX = Observed("typed-extension-prefix", COMMANDS_PAGE,
        "An extension's skill is typed as `/extension:name`.");
    TYPED_NUMBERED = Observed("typed-numbered", COMMANDS_PAGE,
        "A skill with the name of a built-in command is typed with a numeric suffix, as in `/plan1`.");
    TYPED_BESIDE_COMMAND = Observed("typed-beside-command", COMMANDS_PAGE,
        "A skill with the name of a custom command in `.gemini/commands` is typed with a numeric suffix.");
}

const BUILTIN_COMMANDS: &str = "\
    about agents auth bug bug-memory chat clear commands compress copy corgi directory docs editor export-session \
    extensions footer gemma help hooks ide init mcp memory model permissions plan policies privacy quit resume rewind \
    settings setup-github shortcuts skills stats tasks terminal-setup theme tools vim";

/// How one skill is invoked.
#[derive(Clone, Debug)]
pub struct SkillHandle {
    /// What the user types after `/`.
    pub command: Option<String>,
    /// The index of the skill whose body runs.
    pub body_index: usize,
}

/// One handle for each of `skills`, which are in order of precedence.
pub fn assign_handles(context: Context, settings: &Settings, skills: &mut [ResolvedSkill]) -> Vec<SkillHandle> {
    let mut handles: Vec<_> = (0..skills.len()).map(|body_index| SkillHandle { command: None, body_index }).collect();
    let (mut index_by_name, mut claims) = (FxHashMap::default(), FxHashMap::<_, Vec<_>>::default());
    for index in list_in_load_order(skills) {
        let skill = &mut skills[index];
        if context.is_enabled(FIRST_OF_ANY_CASE) {
            handles[index].body_index = *index_by_name.entry(skill.name.to_lowercase()).or_insert(index);
        }
        // A bundled skill gets no command.
        if skill.is_user_invocable && skill.definition.bundled.is_some() {
            skill.rules += TYPED_NUMBERED;
        } else if skill.is_user_invocable {
            claims.entry(build_command(context, skill)).or_default().push(index);
        }
    }
    let find_conflict = build_conflict_finder(context, settings);
    for (command, indices) in &claims {
        let conflict = find_conflict(command);
        let is_numbered = (conflict.is_some() || indices.len() > 1) && context.is_enabled(TYPED_NUMBERED);
        let mut numbered_commands =
            (1..).map(|number| format!("{command}{number}")).filter(|name| !claims.contains_key(name));
        for &index in indices.iter().rev() {
            skills[index].rules += conflict.clone().unwrap_or_default() + TYPED_NUMBERED.when(is_numbered);
            handles[index].command = if is_numbered { numbered_commands.next() } else { Some(command.clone()) };
        }
    }
    handles
}

/// The indices of the primary skills. Skills load from the lowest precedence up, and a name keeps its first position.
fn list_in_load_order(skills: &[ResolvedSkill]) -> Vec<usize> {
    let primary_skills = skills.iter().enumerate().filter(|(_, skill)| skill.is_primary);
    let mut index_by_name: FxHashMap<_, _> = primary_skills.map(|(index, skill)| (&skill.name, index)).collect();
    skills.iter().rev().filter_map(|skill| index_by_name.remove(&skill.name)).collect()
}

fn build_command(context: Context, skill: &mut ResolvedSkill) -> String {
    let mut command = skill.name.clone();
    if command.contains(is_js_whitespace) && context.is_enabled(TYPED_HYPHENS) {
        command = command.split(is_js_whitespace).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
        skill.rules += TYPED_HYPHENS;
    }
    if let Some(extension) = skill.origin().plugin.as_ref().filter(|_| context.is_enabled(TYPED_EXTENSION_PREFIX)) {
        command = format!("{}:{command}", extension.name);
        skill.rules += TYPED_EXTENSION_PREFIX;
    }
    command
}

/// A function that gives the rules by which a custom or built-in command has a name, if one has.
fn build_conflict_finder(context: Context, settings: &Settings) -> impl Fn(&str) -> Option<RuleTrace> {
    let tiers = [
        (Scope::Personal, &*settings.home, settings.home_rule),
        (Scope::Project, context.environment.start_directory(), None),
    ];
    let roots: Vec<_> = tiers
        .into_iter()
        .filter(|(scope, ..)| {
            context.is_enabled(TYPED_BESIDE_COMMAND) && find_exclusion(context, settings, *scope).is_none()
        })
        .map(|(_, directory, rule)| (directory.join(".gemini/commands"), TYPED_BESIDE_COMMAND + rule))
        .filter(|(root, _)| context.fs.is_directory(root))
        .collect();
    let builtin_commands: FxHashSet<_> = BUILTIN_COMMANDS.split(' ').collect();
    move |command| {
        let custom_root = roots.iter().find(|(root, _)| context.fs.exists(&root.join(&format!("{command}.toml"))));
        custom_root
            .map(|(_, rules)| rules.clone())
            .or_else(|| builtin_commands.contains(command).then(|| TYPED_NUMBERED.into()))
    }
}
