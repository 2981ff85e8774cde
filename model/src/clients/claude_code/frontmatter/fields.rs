//! The meaning of each frontmatter key.

use super::paths;
use crate::clients::claude_code::prelude::*;
use crate::parse::{Value, is_true};

rules! {
    FM_COERCION = Documented("fm-coercion", pages::CHANGELOG,
        "A number in `name` or `description` is converted to a string.");
    FM_COERCION_ANY = Observed("fm-coercion-any", pages::FRONTMATTER,
        "A boolean in `name`, `description` or `when_to_use` is converted to a string, as is a list in `name` or \
         `when_to_use`. A `description` that is a list or a map counts as missing.");
    FM_DESCRIPTION_FALLBACK = Documented("fm-description-fallback", pages::FRONTMATTER,
        "Without a `description`, the first non-blank line of the body is the description.");
    FM_DESCRIPTION_CUT = Observed("fm-description-cut", pages::FRONTMATTER,
        "A description that is taken from the body loses its leading `#` marks and is truncated to 100 characters.");
    FM_BOOLEANS = Documented("fm-booleans", pages::FRONTMATTER,
        "In a boolean field, `yes`, `on` and `1` mean true, in any letter case.").since(release(218));
    FM_UNKNOWN_BOOLEAN = Observed("fm-unknown-boolean", pages::FRONTMATTER,
        "In a boolean field, an unrecognised value means false, so an empty or misspelt `user-invocable` hides the \
         skill from the user.");
    FM_LIST_FORMS = Documented("fm-list-forms", pages::FRONTMATTER,
        "`paths`, `arguments` and the tool lists may be a delimited string instead of a YAML list.");
    FM_BAD_HOOKS = Observed("fm-bad-hooks", pages::FRONTMATTER,
        "A skill whose `hooks` is not a map loses its `allowed-tools`.").since(release(257));
}

/// The documented keys of a skill, and `fallback`.
pub const KNOWN_KEYS: &[&str] = &[
    "name",
    "description",
    "when_to_use",
    "argument-hint",
    "arguments",
    "disable-model-invocation",
    "user-invocable",
    "allowed-tools",
    "disallowed-tools",
    "model",
    "effort",
    "context",
    "agent",
    "background",
    "hooks",
    "paths",
    "shell",
    "metadata",
    "license",
    "compatibility",
    "fallback",
];

const MAX_FALLBACK_LENGTH: usize = 100;

pub(super) fn read_fields(rules: &ActiveRules, fields: &Value, body: &str, trace: &mut RuleTrace) -> Frontmatter {
    let mut reader = FieldReader { rules, fields, trace };
    let description = fields.get("description").is_some_and(Value::is_scalar).then(|| reader.read_text("description"));
    let trim = |text: String| if trim_js(&text).len() == text.len() { text } else { trim_js(&text).to_owned() };
    let description = description.flatten().map(trim).filter(|text| !text.is_empty());
    let separators = if fields.get("arguments").is_some_and(Value::is_scalar) { " \t\n" } else { "" };
    let mut arguments = reader.read_list("arguments", separators);
    arguments.retain(|name| !name.bytes().all(|byte| byte.is_ascii_digit()));
    Frontmatter {
        name: reader.read_text("name"),
        is_name_text: fields.get_text("name").is_some(),
        has_description: description.is_some(),
        description: description.or_else(|| reader.describe_by_body(body)).unwrap_or_default(),
        when_to_use: reader.read_text("when_to_use"),
        disables_model: reader.read_flag("disable-model-invocation") == Some(true),
        disables_user: reader.is_hidden_from_user(),
        is_fallback: reader.read_flag("fallback") == Some(true),
        is_forked: fields.get_text("context") == Some("fork"),
        hook_event_count: if let Some(Value::Map(events)) = fields.get("hooks") { Some(events.len()) } else { None },
        arguments,
        allowed_tools: reader.read_allowed_tools(),
        disallowed_tools: reader.read_list("disallowed-tools", ", "),
        preloaded_skills: reader.read_list("skills", ", "),
        lacks_skill_tool: reader.lacks_skill_tool(),
        agent: reader.read_text("agent"),
        llm: fields.get_text("model").filter(|name| !["", "inherit"].contains(name)).map(str::to_owned),
        effort: reader.read_text("effort"),
        paths: fields.get("paths").and_then(|value| paths::read_patterns(rules, value, trace)),
        issue: None,
    }
}

struct FieldReader<'a> {
    rules: &'a ActiveRules,
    fields: &'a Value,
    trace: &'a mut RuleTrace,
}

impl FieldReader<'_> {
    /// The value of `key` as a non-empty string.
    fn read_text(&mut self, key: &str) -> Option<String> {
        let value = self.fields.get(key)?;
        let coercion_rule = match value {
            Value::Null | Value::Text(_) => None,
            Value::Number(_) => Some(FM_COERCION),
            _ => Some(FM_COERCION_ANY),
        };
        self.trace.record(coercion_rule);
        coercion_rule
            .is_none_or(|rule| self.rules.is_enabled(rule))
            .then(|| value.to_text())
            .filter(|text| !text.is_empty())
    }

    fn read_flag(&mut self, key: &str) -> Option<bool> {
        let value = self.fields.get(key)?;
        let is_other_spelling = !is_true(value) && is_one_of(value, &["true", "yes", "on", "1"]);
        self.trace.record(FM_BOOLEANS.when(is_other_spelling));
        Some(is_true(value) || is_other_spelling && self.rules.is_enabled(FM_BOOLEANS))
    }

    fn is_hidden_from_user(&mut self) -> bool {
        const KEY: &str = "user-invocable";
        if self.read_flag(KEY) != Some(false) {
            return false;
        }
        let is_known = self.fields.get(KEY).is_some_and(|value| is_one_of(value, &["true", "false", "no", "off", "0"]));
        self.trace.record(FM_UNKNOWN_BOOLEAN.when(!is_known));
        is_known || self.rules.is_enabled(FM_UNKNOWN_BOOLEAN)
    }

    /// The strings of `key`, each split at the `separators` that are outside parentheses.
    fn read_list(&mut self, key: &str, separators: &str) -> Vec<String> {
        let (mut items, is_splitting) = (Vec::new(), self.rules.is_enabled(FM_LIST_FORMS));
        for text in self.fields.get(key).into_iter().flat_map(Value::as_items).filter_map(Value::as_str) {
            let mut depth = 0;
            let is_separator = |character: char| {
                depth += i32::from(character == '(') - i32::from(character == ')');
                is_splitting && depth <= 0 && separators.contains(character)
            };
            let parts: Vec<_> = text.split(is_separator).map(trim_js).collect();
            self.trace.record(FM_LIST_FORMS.when(parts.len() > 1));
            items.extend(parts.into_iter().filter(|part| !part.is_empty()).map(str::to_owned));
        }
        items
    }

    fn read_allowed_tools(&mut self) -> Vec<String> {
        let tools = self.read_list("allowed-tools", ", ");
        let has_invalid_hooks = !matches!(self.fields.get("hooks"), None | Some(Value::Null | Value::Map(_)));
        let voiding_rule = self.rules.filter_rule(FM_BAD_HOOKS, has_invalid_hooks && !tools.is_empty());
        self.trace.record(voiding_rule);
        if voiding_rule.is_some() { Vec::new() } else { tools }
    }

    fn lacks_skill_tool(&mut self) -> bool {
        let is_skill_tool = |tool: &String| tool.split('(').next() == Some("Skill");
        let tools = self.read_list("tools", ", ");
        !tools.is_empty() && !tools.iter().any(|tool| tool == "*" || is_skill_tool(tool))
            || self.read_list("disallowedTools", ", ").iter().any(is_skill_tool)
    }

    fn describe_by_body(&mut self, body: &str) -> Option<String> {
        let line = body.split('\n').map(trim_js).find(|line| !line.is_empty());
        let line = line.filter(|_| self.rules.is_enabled(FM_DESCRIPTION_FALLBACK))?;
        let heading = Some(line.trim_start_matches('#')).filter(|rest| rest.starts_with(is_js_whitespace));
        let description = match heading.map_or(line, trim_js) {
            _ if !self.rules.is_enabled(FM_DESCRIPTION_CUT) => line.to_owned(),
            text if count_utf16_units(text) > MAX_FALLBACK_LENGTH => {
                take_utf16_units(text, MAX_FALLBACK_LENGTH - 3) + "..."
            }
            text => text.to_owned(),
        };
        *self.trace += FM_DESCRIPTION_FALLBACK + FM_DESCRIPTION_CUT.when(description != line);
        Some(description)
    }
}

fn is_one_of(value: &Value, spellings: &[&str]) -> bool {
    value.is_scalar() && spellings.contains(&trim_js(&value.to_text()).to_lowercase().as_str())
}
