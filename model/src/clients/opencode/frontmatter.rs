//! How OpenCode parses and validates a `SKILL.md`.

use std::sync::Arc;

use super::SECOND_MAJOR;
use crate::discovery::{DiscoveredFile, ParsedFile, ReadOptions, read_definition};
use crate::parse::document::{has_under_indented_line, parse_at_any_column, parse_document};
use crate::parse::yaml::YamlError;
use crate::parse::{self, ClosingFence, FenceFeature, FenceSyntax, Sections, Value, Whitespace};
use crate::resolution::naming::adopt_frontmatter_name;
use crate::resolution::precedence::apply_invocation_flags;
use crate::resolver::Context;
use crate::rules::{ActiveRules, BehaviorMode, Citations, ReleaseRange, RuleId, RuleTrace, rules};
use crate::types::text::{VALID_SKILL_NAME, count_utf16_units, is_valid_skill_name, trim_js};
use crate::types::{
    Frontmatter, FrontmatterError, FrontmatterIssue, Origin, ResolvedSkill, SkillDefinition, SkipReason, SkippedFile,
};

const FRONTMATTER: &str = section!("write-frontmatter");
const MAX_DESCRIPTION_LENGTH: usize = 1024;

rules! {
    FIRST_LINE = Documented("fm-first-line", FRONTMATTER, "A `SKILL.md` starts with its frontmatter.").before(SECOND_MAJOR);
    FENCES = Observed("fm-fences", FRONTMATTER,
        "The frontmatter may open with `---yaml`. Any line that starts with `---` closes it, as does the end of the file.").before(SECOND_MAJOR);
    BOM_AND_CRLF = Observed("fm-bom-crlf", FRONTMATTER, "A `SKILL.md` may have a byte order mark and CRLF line endings.").before(SECOND_MAJOR);
    NAME_REQUIRED = Documented("fm-name-required", FRONTMATTER, "A skill with no `name` does not load.").before(SECOND_MAJOR);
    DESCRIPTION_REQUIRED = Documented("fm-description-required", FRONTMATTER, "A skill with no `description` does not load.")
        .with_deviation(ReleaseRange::ALL, "A skill with no `description` loads and runs, but is not listed to the LLM.").before(SECOND_MAJOR);
    STRINGS_ONLY = Observed("fm-text-only", FRONTMATTER,
        "A skill does not load if YAML 1.1 reads its `name` or `description` as a number, date, list or null.").before(SECOND_MAJOR);
    REPAIR = Observed("fm-repair", FRONTMATTER,
        "Invalid YAML is parsed again with each top-level value that contains a colon read as a string, unless its key has \
         a hyphen or the file has a byte order mark. A skill with any other YAML error does not load.").before(SECOND_MAJOR);
    ANY_COLUMN = Observed("fm-any-column", FRONTMATTER,
        "In the frontmatter, a quoted string or flow collection may continue at any column.").before(SECOND_MAJOR);
    TABS = Observed("fm-tabs", FRONTMATTER,
        "A tab before a frontmatter key is neither an error nor indentation, so the key belongs to the enclosing level.").before(SECOND_MAJOR);
    NO_FLAGS = Documented("fm-no-flags", FRONTMATTER,
        "Unknown frontmatter keys are ignored, including `disable-model-invocation` and `user-invocable`.").before(SECOND_MAJOR);
    DESCRIPTION_LENGTH = Documented("fm-description-length", section!("follow-length-rules"),
        "A `description` has 1 to 1,024 characters.")
        .with_deviation(ReleaseRange::ALL, "A `description` of any length loads, and is sent whole.").before(SECOND_MAJOR);
    VALID_NAME = Documented("name-valid", section!("validate-names"),
        "A `name` equals its directory's name: at most 64 lowercase letters and digits, with single hyphens between them.")
        .with_deviation(ReleaseRange::ALL, "A skill loads under any `name` that is a string.").before(SECOND_MAJOR);
}

const CITATIONS: Citations<FenceFeature> = Citations(&[
    (FenceFeature::ByteOrderMark, BOM_AND_CRLF),
    (FenceFeature::Crlf, BOM_AND_CRLF),
    (FenceFeature::LeadingWhitespace, FIRST_LINE),
    (FenceFeature::Unclosed, FENCES),
]);

/// The rules by which every release parses an agent's file, and by which OpenCode 2 parses a skill's.
pub(super) fn get_parser_rules() -> ActiveRules {
    ActiveRules::new(super::OLDEST, BehaviorMode::Actual, None)
}

pub(super) fn get_fence_syntax(rules: &ActiveRules) -> FenceSyntax<'static> {
    FenceSyntax {
        allows_bom: rules.is_enabled(BOM_AND_CRLF),
        allows_leading_whitespace: rules.is_mutated(FIRST_LINE),
        allows_language_tag: rules.is_enabled(FENCES),
        allows_unclosed: rules.is_enabled(FENCES),
        ..FenceSyntax::new(ClosingFence::LineStart, CITATIONS)
    }
}

pub(super) fn read_skill(
    context: Context,
    origin: &Arc<Origin>,
    file: DiscoveredFile,
) -> Result<SkillDefinition, SkippedFile> {
    let is_head_sufficient = &|head: &str| get_fence_syntax(&context).is_head_sufficient(head);
    let options = ReadOptions { size_limit: None, keeps_body: context.keeps_bodies, is_head_sufficient };
    let (mut skill, _) =
        read_definition(context.fs, origin, file, options, |text, _, trace| parse_file(&context, text, trace))?;
    let name = skill.frontmatter.name.as_ref().unwrap_or(&skill.base_name);
    if context.follows_docs(VALID_NAME) && (*name != skill.base_name || !is_valid_skill_name(name)) {
        let expected = if is_valid_skill_name(name) { "its directory's name" } else { VALID_SKILL_NAME };
        return Err(SkippedFile::new(skill.path, FrontmatterError::InvalidValue { key: "name", expected }, VALID_NAME));
    }
    adopt_frontmatter_name(&context, &mut skill, VALID_NAME);
    Ok(skill)
}

fn parse_file<'t>(rules: &ActiveRules, text: &'t str, trace: &mut RuleTrace) -> Result<ParsedFile<'t>, SkipReason> {
    let sections = get_fence_syntax(rules).split_file(text, trace).map_err(|error| {
        trace.record(FENCES);
        FrontmatterError::from(error)
    })?;
    let (fields, issue) = parse_with_repair(rules, &sections, trace)?;
    if let Some((rule, error)) = find_invalid_field(rules, &fields, sections.yaml) {
        trace.record(rule);
        return Err(error.into());
    }
    let whitespace = if rules.is_enabled(DESCRIPTION_LENGTH) { Whitespace::Keep } else { Whitespace::Trim };
    let is_untrimmed = fields.get_text("description").is_some_and(|text| text.is_empty() || trim_js(text) != text);
    trace.record(DESCRIPTION_LENGTH.when(is_untrimmed));
    Ok(ParsedFile {
        frontmatter: Frontmatter { issue, ..parse::read_common_fields(&fields, whitespace) },
        body: sections.body,
    })
}

/// The frontmatter of a Markdown file that is not a skill. `None` if its YAML is invalid.
pub(super) fn parse_fields(text: &str) -> Option<serde_json::Value> {
    let (rules, trace) = (&get_parser_rules(), &mut RuleTrace::default());
    let fields = match get_fence_syntax(rules).split_file(text, trace) {
        Ok(sections) => parse_with_repair(rules, &sections, trace).ok()?.0,
        Err(_) => Value::Null,
    };
    Some(Some(fields.to_json()).filter(serde_json::Value::is_object).unwrap_or_else(|| serde_json::json!({})))
}

pub(super) fn parse_with_repair(
    rules: &ActiveRules,
    sections: &Sections,
    trace: &mut RuleTrace,
) -> Result<(Value, Option<FrontmatterIssue>), SkipReason> {
    parse::accept_or_repair(sections, parse_yaml(rules, sections.yaml, trace), || {
        trace.record(REPAIR);
        let repaired = parse_yaml(rules, &parse::repair_as_block_scalars(sections.yaml), trace);
        repaired.ok().filter(|_| sections.has_plain_fences && rules.is_enabled(REPAIR))
    })
}

/// Parses `yaml` with the two leniencies of js-yaml.
fn parse_yaml(rules: &ActiveRules, yaml: &str, trace: &mut RuleTrace) -> Result<Value, YamlError> {
    let error = match parse_document(yaml) {
        Err(error) if !error.exceeds_limit => error,
        result => return result,
    };
    let remove_tabs = |line: &'_ str| {
        let space_count = line.len() - line.trim_start_matches(' ').len();
        [&line[..space_count], line.trim_start_matches([' ', '\t'])].concat()
    };
    let without_tabs: String = yaml.split_inclusive('\n').map(remove_tabs).collect();
    trace.record(TABS.when(without_tabs != yaml));
    let yaml = if rules.is_enabled(TABS) { &without_tabs } else { yaml };
    trace.record(ANY_COLUMN.when(has_under_indented_line(yaml)));
    if rules.is_enabled(ANY_COLUMN) { parse_at_any_column(yaml) } else { parse_document(yaml) }.map_err(|_| error)
}

fn find_invalid_field(rules: &ActiveRules, fields: &Value, yaml: &str) -> Option<(RuleId, FrontmatterError)> {
    use FrontmatterError::{InvalidValue, MissingField, TooLong};
    let (key, description) = ("description", fields.get("description"));
    let non_string_key =
        parse::find_yaml_1_1_scalar(yaml).or(description.filter(|value| value.as_str().is_none()).map(|_| key));
    let length = fields.get_text(key).map(count_utf16_units);
    let errors = [
        (NAME_REQUIRED, fields.get_text("name").is_none().then_some(MissingField { key: "name" })),
        (DESCRIPTION_REQUIRED, description.is_none().then_some(MissingField { key })),
        (STRINGS_ONLY, non_string_key.map(|key| InvalidValue { key, expected: "a string" })),
        (DESCRIPTION_LENGTH, (length == Some(0)).then_some(InvalidValue { key, expected: "a non-empty string" })),
        (
            DESCRIPTION_LENGTH,
            (length > Some(MAX_DESCRIPTION_LENGTH)).then_some(TooLong { key, max_length: MAX_DESCRIPTION_LENGTH }),
        ),
    ];
    errors.into_iter().find_map(|(rule, error)| Some((rule, error.filter(|_| rules.follows_docs(rule))?)))
}

pub(super) fn apply_visibility(rules: &ActiveRules, skill: &mut ResolvedSkill) {
    if rules.is_mutated(NO_FLAGS) {
        apply_invocation_flags(skill, Some(NO_FLAGS), Some(NO_FLAGS));
    }
    let has_description = skill.definition.frontmatter.has_description || skill.definition.bundled.is_some();
    if skill.is_listed && !has_description && rules.is_deviating(DESCRIPTION_REQUIRED) {
        skill.is_listed = false;
        skill.rules += DESCRIPTION_REQUIRED;
    }
}
