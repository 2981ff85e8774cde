//! The names that the client reserves or rejects.

use crate::clients::claude_code::prelude::*;

rules! {
    NAME_REFUSED_DIRECTORY = Documented("name-refused-folder", pages::NAME_CHARACTERS,
        "A skill or command does not load if its directory or file name has an invisible character, irregular white \
         space or an angle bracket.").since(release(299));
    NAME_REFUSED_FIELD = Documented("name-refused-field", pages::NAME_CHARACTERS,
        "A frontmatter `name` with an invisible character, irregular white space or an angle bracket is ignored, and \
         the skill loads.").since(release(299));
    NAME_MAX_256 = Observed("name-max-256", pages::NAME_CHARACTERS,
        "A frontmatter `name` of more than 256 characters is ignored. A plugin's skill whose prefixed name is that \
         long does not load.").since(release(292));
    RESERVED_SYNCED = Documented("reserved-synced", pages::LOCATIONS,
        "A skill directory named `synced`, in any letter case, does not load.").since(release(227));
    RESERVED_SYNCED_EVERYWHERE = Observed("reserved-synced-everywhere", pages::LOCATIONS,
        "The directory name `synced` is also reserved in nested and added directories. A command file or a frontmatter \
         `name` may use it.").since(release(227));
    NESTED_COLON = Observed("nested-colon", pages::COMMAND_NAMES,
        "A nested skill with a colon in its directory name does not load, and a frontmatter `name` with a colon is \
         ignored. An added directory's skill with a colon gets no prefix.").since(release(333));
    RESERVED_NAMESPACE = Documented("reserved-namespace", page!("skills#names-reserved-for-synced-skills"),
        "Outside plugins, nothing loads whose directory name, file name or frontmatter `name` is `anthropic-skills` or \
         starts with `anthropic-skills:`.").since(release(282));
    RESERVED_NAMESPACE_CASE = Observed("reserved-namespace-case", page!("skills#names-reserved-for-synced-skills"),
        "The namespace `anthropic-skills` is reserved in any letter case.").since(release(282));
    RESERVED_SHIP = Documented("reserved-ship", page!("ship-command-troubleshooting"),
        "If the user is signed in, so that `/ship` is available, nothing named `ship`, `ship-local` or `steward` \
         loads.").since(release(330)).without_check();
    AGENT_FIELDS = Documented("agent-fields", page!("sub-agents#supported-frontmatter-fields"),
        "Outside plugins, a subagent needs a frontmatter `name` and `description`.");
}

pub const RESERVED_PREFIX: &str = "anthropic-skills";
const MAX_NAME_LENGTH: usize = 256;

/// Why `skill` does not load under its name, if it does not.
pub(super) fn find_name_error(context: ClaudeContext, skill: &SkillDefinition) -> Option<(SkipReason, RuleId)> {
    let (name, kind, scope) = (skill.base_name.as_str(), skill.origin.kind, skill.origin.scope);
    if kind == DefinitionKind::Agent {
        let error =
            find_subagent_error(skill).filter(|_| scope != Scope::Plugin && context.is_enabled(AGENT_FIELDS))?;
        return Some((error.into(), AGENT_FIELDS));
    }
    if let Some(rule) = context.filter_rule(NAME_REFUSED_DIRECTORY, has_unsafe_character(name)) {
        return Some((SkipReason::RefusedName, rule));
    }
    match scope {
        Scope::Plugin => {
            let rule = context.filter_rule(NAME_MAX_256, count_utf16_units(name) > MAX_NAME_LENGTH)?;
            Some((FrontmatterError::TooLong { key: "name", max_length: MAX_NAME_LENGTH }.into(), rule))
        }
        Scope::Synced => None,
        _ => Some((SkipReason::ReservedName, find_reservation_rule(context, skill)?)),
    }
}

fn find_subagent_error(subagent: &SkillDefinition) -> Option<FrontmatterError> {
    match &subagent.frontmatter.name {
        None => Some(FrontmatterError::MissingField { key: "name" }),
        Some(name) if name.starts_with('-') || name.contains(':') => {
            Some(FrontmatterError::InvalidValue { key: "name", expected: "free of colons and of a leading hyphen" })
        }
        Some(_) => {
            (!subagent.frontmatter.has_description).then_some(FrontmatterError::MissingField { key: "description" })
        }
    }
}

fn find_reservation_rule(context: ClaudeContext, skill: &SkillDefinition) -> Option<RuleId> {
    let (name, is_skill) = (skill.base_name.as_str(), skill.origin.kind == DefinitionKind::Skill);
    let is_nested_or_added = matches!(skill.origin.scope, Scope::Nested | Scope::Added);
    let directory_rule = if is_nested_or_added { RESERVED_SYNCED_EVERYWHERE } else { RESERVED_SYNCED };
    let frontmatter_name = skill.frontmatter.name.as_deref().filter(|_| is_skill);
    let is_ship_name = context.options.signed_in && ["ship", "ship-local", "steward"].contains(&name);
    context
        .filter_rule(directory_rule, is_skill && is_reserved_directory(context, name))
        .or_else(|| find_colon_rule(context, skill, name))
        .or_else(|| find_namespace_rule(context, name))
        .or_else(|| find_namespace_rule(context, frontmatter_name?))
        .or_else(|| context.filter_rule(RESERVED_SHIP, is_ship_name))
}

fn find_namespace_rule(context: ClaudeContext, name: &str) -> Option<RuleId> {
    let namespace = name.split_once(':').map_or(name, |(namespace, _)| namespace);
    let rule = if namespace == RESERVED_PREFIX { RESERVED_NAMESPACE } else { RESERVED_NAMESPACE_CASE };
    context.filter_rule(rule, namespace.eq_ignore_ascii_case(RESERVED_PREFIX))
}

pub fn is_reserved_directory(context: ClaudeContext, name: &str) -> bool {
    name.eq_ignore_ascii_case("synced") && context.is_enabled(RESERVED_SYNCED)
}

/// The rule that rejects `name` for `skill` because it could be mistaken for a qualified name.
/// The project's own roots are exempt when `/cd` loads them again.
pub fn find_colon_rule(context: ClaudeContext, skill: &SkillDefinition, name: &str) -> Option<RuleId> {
    let origin = &skill.origin;
    let is_nested = origin.scope == Scope::Nested && !context.start_directory().is_within(&origin.base_directory);
    context.filter_rule(NESTED_COLON, is_nested && name.contains(':'))
}

/// Whether `name`, from the frontmatter, may serve as a display name.
pub fn accepts_display_name(context: ClaudeContext, name: &str, trace: &mut RuleTrace) -> bool {
    let violated_rule = context.find_applicable([
        (NAME_REFUSED_FIELD, has_unsafe_character(name)),
        (NAME_MAX_256, count_utf16_units(name) > MAX_NAME_LENGTH),
    ]);
    trace.record(violated_rule);
    violated_rule.is_none()
}

fn has_unsafe_character(name: &str) -> bool {
    if name.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'<' && byte != b'>') {
        return false;
    }
    name.split(' ').any(|word| word.is_empty() || word.starts_with(is_mark))
        || classify_invisible(name).any(|(character, is_invisible)| {
            is_invisible || "<>\u{fffc}".contains(character) || character != ' ' && character.is_whitespace()
        })
}
