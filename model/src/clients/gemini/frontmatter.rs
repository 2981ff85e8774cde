//! How Gemini CLI reads a `SKILL.md`: as YAML, or else line by line.

use std::sync::Arc;

use super::TUTORIAL;
use super::encoding::TranscodingFileSystem;
use super::extensions::substitute_variables;
use crate::discovery::{DiscoveredFile, ParsedFile, ReadOptions, read_definition};
use crate::parse::{
    ClosingFence, FenceFeature, FenceSyntax, Sections, Value, Whitespace, accept_or_repair, depends_on_whitespace,
    document, read_common_fields,
};
use crate::resolution::naming::{adopt_frontmatter_name, replace_name};
use crate::resolver::Context;
use crate::rules::{Citations, RuleTrace, rules};
use crate::types::text::{is_word_character, trim_js};
use crate::types::{Frontmatter, FrontmatterError, FrontmatterIssue, Origin, SkillDefinition, SkipReason, SkippedFile};

rules! {
    FM_FIRST_LINE = Documented("fm-first-line", TUTORIAL, "Nothing, not even a blank line, may precede the opening `---`.");
    FM_FENCES = Documented("fm-fences", TUTORIAL, "The frontmatter is between two lines that contain only `---`.");
    FM_BOM_CRLF = Observed("fm-bom-crlf", TUTORIAL, "A `SKILL.md` may have a byte order mark and CRLF line endings.");
    FM_NAME_REQUIRED = Documented("fm-name-required", TUTORIAL, "A skill with no `name` does not load.");
    FM_DESCRIPTION_REQUIRED = Documented("fm-description-required", TUTORIAL, "A skill with no `description` does not load.");
    FM_LINE_READER = Observed("fm-line-reader", TUTORIAL,
        "If YAML does not give both `name` and `description` as strings, the last line that starts with each key is \
         read verbatim, at any indentation and in any letter case.");
    FM_ANY_COLUMN = Observed("fm-any-column", TUTORIAL,
        "In frontmatter, a quoted string or a flow collection may continue at any column.");
    FM_VERBATIM = Observed("fm-verbatim", TUTORIAL, "A `description` is sent verbatim, even if it is long or empty.");
    NAME_FRONTMATTER = Documented("name-frontmatter", TUTORIAL,
        "A skill's name is its frontmatter `name`, not the name of its directory.");
    NAME_REWRITTEN = Documented("name-rewritten", TUTORIAL, "Each of `:\\/<>*?\"|` in a `name` becomes a hyphen.");
}

pub const KEYS: [&str; 2] = ["name", "description"];
const BLANKS: [char; 2] = [' ', '\t'];
const REWRITTEN_CHARACTERS: [char; 9] = [':', '\\', '/', '<', '>', '*', '?', '"', '|'];
const FENCE_CITATIONS: Citations<FenceFeature> = Citations(&[
    (FenceFeature::ByteOrderMark, FM_BOM_CRLF),
    (FenceFeature::Crlf, FM_BOM_CRLF),
    (FenceFeature::LeadingWhitespace, FM_FIRST_LINE),
]);

pub fn get_fence_syntax(context: Context) -> FenceSyntax<'static> {
    let closing_fence = if context.is_enabled(FM_FENCES) { ClosingFence::WholeLine } else { ClosingFence::LineStart };
    FenceSyntax {
        allows_bom: context.is_enabled(FM_BOM_CRLF),
        allows_leading_whitespace: !context.is_enabled(FM_FIRST_LINE),
        ..FenceSyntax::new(closing_fence, FENCE_CITATIONS)
    }
}

pub fn read_skill(
    context: Context,
    origin: &Arc<Origin>,
    file: DiscoveredFile,
) -> Result<SkillDefinition, SkippedFile> {
    let (syntax, keeps_body) = (get_fence_syntax(context), context.keeps_bodies);
    let options =
        ReadOptions { size_limit: None, keeps_body, is_head_sufficient: &|head| syntax.is_head_sufficient(head) };
    let fs = TranscodingFileSystem::new(context);
    let (mut skill, _) = read_definition(&fs, origin, file, options, |text, _, trace| {
        let sections =
            syntax.split_file(text, trace).inspect_err(|_| *trace += FM_FENCES).map_err(FrontmatterError::from)?;
        Ok(ParsedFile { frontmatter: parse_frontmatter(context, &sections, trace)?, body: sections.body })
    })?;
    skill.rules += fs.applied_rule.get().copied();
    substitute_variables(context, origin, &mut skill.frontmatter.description, &mut skill.rules);
    adopt_frontmatter_name(&context, &mut skill, NAME_FRONTMATTER);
    let name = skill.base_name.replace(REWRITTEN_CHARACTERS, "-");
    replace_name(&context, &mut skill, name, NAME_REWRITTEN);
    Ok(skill)
}

fn parse_frontmatter(context: Context, sections: &Sections, trace: &mut RuleTrace) -> Result<Frontmatter, SkipReason> {
    let (mut fields, issue) = match parse_yaml(context, sections, trace) {
        Ok(fields) => (fields, None),
        Err(SkipReason::InvalidFrontmatter(error)) => {
            (Value::Null, Some(FrontmatterIssue { error, is_repaired: true }))
        }
        Err(reason) => return Err(reason),
    };
    let lacks_string = KEYS.iter().any(|key| fields.get_text(key).is_none())
        || crate::parse::find_yaml_1_1_scalar(sections.yaml).is_some();
    if lacks_string && context.is_enabled(FM_LINE_READER) {
        fields = parse_lines(sections.yaml);
        *trace += FM_LINE_READER;
    }
    for (key, rule) in [("name", FM_NAME_REQUIRED), ("description", FM_DESCRIPTION_REQUIRED)] {
        if fields.get_text(key).is_none() && context.is_enabled(rule) {
            *trace += rule;
            return Err(FrontmatterError::MissingField { key }.into());
        }
    }
    *trace += FM_VERBATIM.when(depends_on_whitespace(&fields));
    let mut frontmatter = Frontmatter { issue, ..read_common_fields(&fields, Whitespace::Keep) };
    if context.is_mutated(FM_VERBATIM) {
        frontmatter.description = frontmatter.description.chars().take(1024).collect();
    }
    Ok(frontmatter)
}

fn parse_yaml(context: Context, sections: &Sections, trace: &mut RuleTrace) -> Result<Value, SkipReason> {
    let mut result = document::parse_document(sections.yaml);
    if result.is_err() && context.is_enabled(FM_ANY_COLUMN) {
        *trace += FM_ANY_COLUMN.when(document::has_under_indented_line(sections.yaml));
        result = document::parse_at_any_column(sections.yaml);
    }
    accept_or_repair(sections, result, || None).map(|(fields, _)| fields)
}

/// Every `name` and `description` line of `yaml`, with a description's continuation lines.
fn parse_lines(yaml: &str) -> Value {
    let (mut entries, mut lines) = (Vec::new(), yaml.lines().peekable());
    while let Some(line) = lines.next() {
        let Some((key, value)) = split_field(line) else { continue };
        let mut parts = vec![trim_js(value)];
        if key == "description" {
            parts.retain(|header| !["", ">", "|", ">-", "|-", ">+", "|+"].contains(header));
            parts.extend(
                std::iter::from_fn(|| lines.next_if(|next| is_continuation(next, get_indent(line)))).map(trim_js),
            );
        }
        let text = parts.join(" ");
        let unquoted = ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
        entries.push((key.to_owned(), Value::Text(unquoted.unwrap_or(&text).to_owned())));
    }
    Value::Map(entries)
}

fn split_field(line: &str) -> Option<(&'static str, &str)> {
    let (written_key, value) = line.split_once(':')?;
    Some((KEYS.into_iter().find(|key| written_key.trim_matches(BLANKS).eq_ignore_ascii_case(key))?, value))
}

fn get_indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(BLANKS).len()
}

fn is_continuation(line: &str, key_indent: usize) -> bool {
    let content = line.trim_start_matches(BLANKS);
    let is_key =
        |key: &str| !key.is_empty() && key.chars().all(|character| is_word_character(character) || character == '-');
    let has_key = content.split_once(':').is_some_and(|(key, _)| is_key(key.trim_end_matches(BLANKS)));
    let starts_entry = split_field(line).is_some() || has_key && get_indent(line) <= key_indent;
    !content.is_empty() && !content.starts_with('#') && !starts_entry
}
