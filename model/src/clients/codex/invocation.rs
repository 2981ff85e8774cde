//! From a message to the skills that it mentions, and the text that each sends.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashMap;

use super::{SKILLS_PAGE, frontmatter, manifest};
use crate::resolution::arguments::{
    Placeholder, Substitution, parse_placeholder, split_command, substitute_placeholders,
};
use crate::resolver::Context;
use crate::rules::{RuleTrace, rules};
use crate::types::{DefinitionKind, ResolvedSkill, SkillDefinition};

rules! {
    RUN_MENTION = Documented("run-mention", SKILLS_PAGE, "`$name` anywhere in a message runs that skill.");
    RUN_NAME_CHARACTERS = Observed("run-name-characters", SKILLS_PAGE,
        "A `$name` mention ends at the first character other than an ASCII letter, a digit, `_`, `-` or `:`, so some \
         names cannot be typed.");
    RUN_VARIABLES = Observed("run-variables", SKILLS_PAGE,
        "`$path`, `$home` and other common environment variables, in any letter case, are not mentions of a skill.");
    RUN_AMBIGUOUS = Observed("run-ambiguous", SKILLS_PAGE,
        "If two enabled skills share a name, `$name` runs neither and reports no error.");
    RUN_LINK = Observed("run-link", SKILLS_PAGE,
        "`[$name](PATH)`, which the skill picker inserts, runs the `SKILL.md` at the absolute `PATH`, whatever `name` is.");
    RUN_PORTABLE_LIMIT = Observed("run-portable-limit", SKILLS_PAGE,
        "A mention sends only the first 8,000 bytes of a `SKILL.md` whose plugin has an Agent Plugins manifest.");
    RUN_WHOLE_FILE = Documented("run-whole-file", SKILLS_PAGE,
        "A mention sends the whole `SKILL.md`, frontmatter included, with no substitution.");
    RUN_FRESH = Observed("run-fresh", SKILLS_PAGE,
        "A `SKILL.md` is read again at each mention. If it was deleted, nothing runs.");
}

const MAX_PORTABLE_BYTES: usize = 8000;
const VARIABLES: [&str; 11] =
    ["HOME", "LANG", "PATH", "PWD", "SHELL", "TEMP", "TERM", "TMP", "TMPDIR", "USER", "XDG_CONFIG_HOME"];

pub struct NameIndex<'s> {
    skills: &'s [ResolvedSkill],
    /// For each name, the first enabled skill and whether another has that name too.
    by_name: FxHashMap<&'s str, (&'s ResolvedSkill, bool)>,
}

impl<'s> NameIndex<'s> {
    pub fn new(skills: &'s [ResolvedSkill]) -> Self {
        let mut index = FxHashMap::with_capacity_and_hasher(skills.len(), Default::default());
        for skill in skills.iter().filter(|skill| skill.is_user_invocable) {
            index.entry(skill.name.as_str()).and_modify(|(_, is_shared)| *is_shared = true).or_insert((skill, false));
        }
        Self { skills, by_name: index }
    }

    /// The skill that runs when the user types `name`.
    pub fn find_skill(&self, context: Context, name: &str, trace: &mut RuleTrace) -> Option<&'s ResolvedSkill> {
        let found = self.by_name.get(name);
        let refusal = context.find_applicable([
            (RUN_NAME_CHARACTERS, !name.chars().all(|character| is_name_character(context, character))),
            (RUN_VARIABLES, VARIABLES.iter().any(|variable| variable.eq_ignore_ascii_case(name))),
            (RUN_AMBIGUOUS, found.is_some_and(|(_, is_shared)| *is_shared)),
        ]);
        *trace += refusal;
        found.filter(|_| refusal.is_none() && context.is_enabled(RUN_MENTION)).map(|(skill, _)| *skill)
    }

    /// The skills that `message` runs, each once, and the arguments of a custom prompt.
    pub fn resolve_message<'m>(
        &self,
        context: Context,
        message: &'m str,
        trace: &mut RuleTrace,
    ) -> (Vec<&'s ResolvedSkill>, &'m str) {
        let Some((name, arguments)) = split_command(message, "/") else {
            return (self.list_mentioned_skills(context, message, trace), "");
        };
        match self.by_name.get(name) {
            Some(&(prompt, false)) if prompt.origin().kind == DefinitionKind::Command => {
                *trace += &prompt.rules + RUN_MENTION;
                (vec![prompt], arguments)
            }
            _ => (Vec::new(), ""),
        }
    }

    fn find_linked_skill(&self, context: Context, link: &str) -> Option<&'s ResolvedSkill> {
        let path = context.environment.system_root().resolve(link.trim_start_matches("skill://").strip_prefix('/')?)?;
        let has_path = |skill: &SkillDefinition| skill.path == path || skill.canonical_path == path;
        self.skills.iter().find(|skill| skill.is_user_invocable && has_path(&skill.definition))
    }

    fn list_mentioned_skills(&self, context: Context, text: &str, trace: &mut RuleTrace) -> Vec<&'s ResolvedSkill> {
        static LINK: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\[\$[A-Za-z0-9_:-]+\]\s*\(([^)]+)\)").expect("a fixed pattern"));
        let mut skills: Vec<&ResolvedSkill> = Vec::new();
        let text = LINK.replace_all(text, |link: &regex::Captures| {
            if !context.is_enabled(RUN_LINK) {
                return link[0].to_owned();
            }
            let skill = self.find_linked_skill(context, link[1].trim());
            *trace += RUN_LINK + skill.map(|skill| skill.rules.clone()).unwrap_or_default();
            skills.extend(skill.filter(|skill| !skills.iter().any(|earlier| std::ptr::eq(*earlier, *skill))));
            " ".to_owned()
        });
        for rest in text.split('$').skip(1) {
            let name = rest.split(|character| !is_name_character(context, character)).next().unwrap_or_default();
            let skill =
                self.find_skill(context, name, trace).filter(|skill| skill.origin().kind == DefinitionKind::Skill);
            if let Some(skill) = skill.filter(|_| skills.iter().all(|earlier| earlier.name != name)) {
                *trace += &skill.rules + RUN_MENTION;
                skills.push(skill);
            }
        }
        skills
    }
}

fn is_name_character(context: Context, character: char) -> bool {
    match context.is_enabled(RUN_NAME_CHARACTERS) {
        true => character.is_ascii_alphanumeric() || "_-:".contains(character),
        false => !character.is_whitespace(),
    }
}

/// The text that `skill` sends. `None` if its file no longer exists.
pub fn render_body(
    context: Context,
    skill: &SkillDefinition,
    arguments: &str,
    trace: &mut RuleTrace,
) -> Option<String> {
    let is_skill = skill.origin.kind == DefinitionKind::Skill;
    *trace += RUN_FRESH + RUN_WHOLE_FILE.when(is_skill);
    let mut text = if context.is_enabled(RUN_FRESH) {
        context.fs.read_text(&skill.canonical_path)?
    } else {
        skill.body.clone()?
    };
    let is_oversized = text.len() > MAX_PORTABLE_BYTES && skill.origin.rules.contains(manifest::PORTABLE);
    if let Some(rule) = context.filter_rule(RUN_PORTABLE_LIMIT, is_oversized) {
        text.truncate(text.floor_char_boundary(MAX_PORTABLE_BYTES));
        *trace += rule;
    }
    if is_skill && context.is_enabled(RUN_WHOLE_FILE) {
        return Some(text);
    }
    let sections = frontmatter::get_fence_syntax(context).split_file(&text, &mut RuleTrace::default());
    Some(substitute_arguments(sections.map_or(&text, |sections| sections.body), arguments))
}

/// Substitutes `$ARGUMENTS` and `$1` in the body of a custom prompt.
fn substitute_arguments(body: &str, arguments: &str) -> String {
    let get_word = |digits: &str| arguments.split_whitespace().nth(digits.parse::<usize>().ok()?.checked_sub(1)?);
    let substitute = |text: &str, _| match parse_placeholder(text) {
        Some((Placeholder::Position { digits, .. }, length)) => {
            Substitution::Value { length, value: get_word(digits).unwrap_or_default().to_owned() }
        }
        Some((_, length)) => Substitution::Value { length, value: arguments.to_owned() },
        None => Substitution::Literal,
    };
    substitute_placeholders(body, substitute).0
}
