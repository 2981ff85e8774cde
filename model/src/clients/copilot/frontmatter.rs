//! How Copilot reads a skill or command file, and the name that it gives it.

use std::sync::Arc;

use super::discovery::LOC_COMMANDS;
use super::{CHANGELOG, REFERENCE};
use crate::discovery::{DiscoveredFile, ParsedFile, ReadOptions, read_definition};
use crate::parse::yaml::{self, YamlError};
use crate::parse::{
    ClosingFence, FenceFeature, FenceSyntax, Value, Whitespace, depends_on_whitespace, document, parse_simple_yaml,
    read_common_fields,
};
use crate::resolution::naming::{adopt_frontmatter_name, replace_name};
use crate::resolver::Context;
use crate::rules::{Citations, ReleaseRange, RuleId, RuleTrace, rules};
use crate::types::FrontmatterError::{self, InvalidValue, MissingField, TooLong};
use crate::types::text::{count_utf16_units, take_utf16_units, trim_js};
use crate::types::{DefinitionKind, FenceError, Origin, SkillDefinition, SkipReason, SkippedFile};

rules! {
    FM_FENCES = Observed("fm-fences", REFERENCE,
        "The first line of a `SKILL.md` and a later one must be `---`, with only white space after it. CRLF is accepted.");
    FM_BOM = Documented("fm-bom", CHANGELOG, "A `SKILL.md` may start with a byte order mark.");
    FM_SIZE = Observed("fm-size", REFERENCE, "A `SKILL.md` of more than 1 MiB does not load.");
    FM_STRICT = Observed("fm-strict", REFERENCE,
        "A skill does not load if its frontmatter is invalid YAML or repeats a key. Nothing is repaired.");
    FM_TEXT_TYPES = Observed("fm-text-types", REFERENCE,
        "A skill does not load if its `name` or `description` is not a string.");
    FM_FLAG_TYPES = Observed("fm-flag-types", REFERENCE,
        "A skill does not load if `disable-model-invocation` or `user-invocable` is not a boolean, as with `yes`.");
    FM_OTHER_TYPES = Observed("fm-other-types", REFERENCE,
        "A skill does not load if `argument-hint` is not a string, as with `[file]`, or `allowed-tools` is not a string \
         or a list of strings.");
    FM_DESCRIPTION_LENGTH = Documented("fm-description-length", REFERENCE,
        "A `description` may have at most 1,024 characters.");
    FM_REQUIRED = Documented("fm-required", REFERENCE, "A skill needs a `name` and a `description`.")
        .with_deviation(ReleaseRange::ALL, "Both are optional: the directory gives the name, and the body the description.");
    FM_DESCRIPTION_FALLBACK = Observed("fm-description-fallback", CHANGELOG,
        "With no `description`, the first three lines of the body that are neither blank nor headings are used.");
    FM_VERBATIM = Observed("fm-verbatim", REFERENCE,
        "An empty `description` stays empty, and a skill with an empty `name` does not load.");
    NAME_FRONTMATTER = Documented("name-frontmatter", REFERENCE,
        "A skill's name is its frontmatter `name`, not the name of its directory.");
    NAME_COMMAND = Documented("name-command", REFERENCE, "A command file's name is its file name without `.md`.")
        .with_deviation(ReleaseRange::ALL, "A `name` in the command file's frontmatter replaces the file name.");
    NAME_SPACES = Observed("name-spaces", CHANGELOG, "A `name` is trimmed, and each run of spaces becomes a hyphen.");
    NAME_CHARACTERS = Documented("name-characters", CHANGELOG,
        "A `name` starts with an ASCII letter or digit, and may also contain spaces and `_ - . :`.");
    NAME_LENGTH = Documented("name-length", REFERENCE, "A `name` may have at most 64 characters.");
}

pub const KEYS: &[&str] =
    &["name", "description", "allowed-tools", "argument-hint", "disable-model-invocation", "user-invocable"];
const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_NAME_LENGTH: usize = 64;
const MAX_DESCRIPTION_LENGTH: usize = 1024;
const FALLBACK_LINE_COUNT: usize = 3;
const FENCE_CITATIONS: Citations<FenceFeature> =
    Citations(&[(FenceFeature::ByteOrderMark, FM_BOM), (FenceFeature::Crlf, FM_FENCES)]);

pub fn read_skill(
    context: Context,
    origin: &Arc<Origin>,
    file: DiscoveredFile,
) -> Result<SkillDefinition, SkippedFile> {
    let is_head_sufficient = |head: &str| {
        let sections = get_fence_syntax(context).split_file(head, &mut RuleTrace::default());
        sections.is_ok_and(|sections| list_prose_lines(sections.body).nth(FALLBACK_LINE_COUNT).is_some())
    };
    let size_limit = context.filter_rule(FM_SIZE, true).map(|rule| (MAX_FILE_BYTES, rule));
    let options = ReadOptions { size_limit, keeps_body: context.keeps_bodies, is_head_sufficient: &is_head_sufficient };
    let is_skill = origin.kind == DefinitionKind::Skill;
    let (mut skill, _) = read_definition(context.fs, origin, file, options, |text, _, trace| {
        parse_file(context, is_skill, text, trace)
    })?;
    assign_name(context, is_skill, &mut skill);
    let name = &skill.base_name;
    let is_valid = name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name.chars().all(|character| character.is_ascii_alphanumeric() || " _-.:".contains(character));
    let (error, rule) = if !is_valid && context.is_enabled(NAME_CHARACTERS) {
        (
            InvalidValue { key: "name", expected: "an ASCII letter or digit, followed by those, spaces or `_ - . :`" },
            NAME_CHARACTERS,
        )
    } else if name.len() > MAX_NAME_LENGTH && context.is_enabled(NAME_LENGTH) {
        (TooLong { key: "name", max_length: MAX_NAME_LENGTH }, NAME_LENGTH)
    } else {
        return Ok(skill);
    };
    Err(SkippedFile::new(skill.path, error, rule))
}

pub fn get_fence_syntax(context: Context) -> FenceSyntax<'static> {
    let closing_fence = if context.is_enabled(FM_FENCES) { ClosingFence::WholeLine } else { ClosingFence::LineStart };
    FenceSyntax { allows_bom: context.is_enabled(FM_BOM), ..FenceSyntax::new(closing_fence, FENCE_CITATIONS) }
}

fn parse_file<'t>(
    context: Context,
    is_skill: bool,
    text: &'t str,
    trace: &mut RuleTrace,
) -> Result<ParsedFile<'t>, SkipReason> {
    let (fields, body) = match get_fence_syntax(context).split_file(text, trace) {
        Ok(sections) => match parse_strict_yaml(sections.strip_final_line_break()) {
            Ok(fields) => (fields, sections.body),
            Err(_) if context.is_mutated(FM_STRICT) => {
                (yaml::from_str(sections.yaml).unwrap_or_default(), sections.body)
            }
            Err(error) => {
                *trace += FM_STRICT;
                return Err(sections.locate_error(error));
            }
        },
        Err(FenceError::NoOpening) if !is_skill && !trim_js(text).starts_with("---") => {
            *trace += LOC_COMMANDS;
            (Value::Null, text)
        }
        Err(error) => {
            *trace += FM_FENCES;
            return Err(FrontmatterError::from(error).into());
        }
    };
    if let Some((rule, error)) = find_field_error(context, is_skill, &fields) {
        *trace += rule;
        return Err(error.into());
    }
    let whitespace = if context.is_enabled(FM_VERBATIM) { Whitespace::Keep } else { Whitespace::Trim };
    let mut frontmatter = read_common_fields(&fields, whitespace);
    *trace += FM_VERBATIM.when(depends_on_whitespace(&fields));
    if !frontmatter.has_description && context.is_enabled(FM_DESCRIPTION_FALLBACK) {
        let lines: Vec<_> = list_prose_lines(body).take(FALLBACK_LINE_COUNT).collect();
        frontmatter.description = take_utf16_units(&lines.join(" "), MAX_DESCRIPTION_LENGTH);
        *trace += FM_DESCRIPTION_FALLBACK;
    }
    Ok(ParsedFile { frontmatter, body })
}

/// Repeated keys are errors, and `<<` merges nothing.
fn parse_strict_yaml(text: &str) -> Result<Value, YamlError> {
    document::check_size(text)?;
    let mut fields =
        parse_simple_yaml(text).map_or_else(|| yaml::validate(text).and_then(|()| yaml::from_str(text)), Ok)?;
    if let Value::Map(entries) = &mut fields {
        entries.retain(|(key, _)| key != "<<");
    }
    Ok(fields)
}

fn find_field_error(context: Context, is_skill: bool, fields: &Value) -> Option<(RuleId, FrontmatterError)> {
    let check_type = |rule, key, expected, is_valid: fn(&Value) -> bool| {
        fields.get(key).filter(|value| !is_valid(value)).map(|_| (rule, InvalidValue { key, expected }))
    };
    let is_string = |value: &Value| value.as_str().is_some();
    let is_boolean = |value: &Value| matches!(value, Value::Bool(_));
    let is_too_long =
        fields.get_text("description").is_some_and(|text| count_utf16_units(text) > MAX_DESCRIPTION_LENGTH);
    let missing_key = ["name", "description"].into_iter().find(|key| is_skill && fields.get(key).is_none());
    let errors = [
        check_type(FM_TEXT_TYPES, "name", "a string", is_string),
        check_type(FM_TEXT_TYPES, "description", "a string", is_string),
        check_type(FM_FLAG_TYPES, "disable-model-invocation", "a boolean", is_boolean),
        check_type(FM_FLAG_TYPES, "user-invocable", "a boolean", is_boolean).filter(|_| is_skill),
        check_type(FM_OTHER_TYPES, "argument-hint", "a string", |hint| matches!(hint, Value::Null | Value::Text(_))),
        check_type(FM_OTHER_TYPES, "allowed-tools", "a string or a list of strings", |tools| {
            tools.as_items().iter().all(|tool| tool.as_str().is_some())
        }),
        is_too_long
            .then_some((FM_DESCRIPTION_LENGTH, TooLong { key: "description", max_length: MAX_DESCRIPTION_LENGTH })),
        missing_key.filter(|_| context.follows_docs(FM_REQUIRED)).map(|key| (FM_REQUIRED, MissingField { key })),
    ];
    errors.into_iter().flatten().find(|(rule, _)| context.is_enabled(*rule))
}

fn list_prose_lines(body: &str) -> impl Iterator<Item = &str> {
    body.split('\n').map(trim_js).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn assign_name(context: Context, is_skill: bool, skill: &mut SkillDefinition) {
    skill.rules += match &skill.frontmatter.name {
        Some(name) => NAME_COMMAND.when(!is_skill && *name != skill.base_name),
        None => FM_REQUIRED.when(is_skill),
    };
    if is_skill || !context.follows_docs(NAME_COMMAND) {
        adopt_frontmatter_name(&context, skill, NAME_FRONTMATTER);
    }
    let words: Vec<_> = trim_js(&skill.base_name).split(' ').filter(|word| !word.is_empty()).collect();
    replace_name(&context, skill, words.join("-"), NAME_SPACES);
}
