//! From a file's bytes to its frontmatter and body.

pub mod fields;
pub mod paths;
pub mod repair;

use super::prelude::*;
use crate::discovery::{DiscoveredFile, ParsedFile, ReadOptions, read_definition};
use crate::fs::strip_bom;
use crate::parse::document::parse_document;
use crate::parse::{ClosingFence, FenceFeature, FenceSyntax, Sections, Value, find_duplicate_key};
use crate::rules::Citations;

rules! {
    LOC_SIZE_LIMIT = Observed("loc-size-limit", pages::LOCATIONS,
        "A `SKILL.md` of more than 1,000,000 bytes does not load. For commands, subagents and plugin files, the limit \
         is 1 MiB.");
    FM_SIZE_LIMIT = Documented("fm-size-limit", pages::CHANGELOG,
        "A file whose frontmatter has more than 65,536 characters does not load, unless it is a personal subagent.").since(release(340));
    FM_BOM = Documented("fm-bom", pages::CHANGELOG,
        "A byte order mark before the frontmatter is ignored.").since(release(239));
    FM_FIRST_LINE = Documented("fm-first-line", pages::FRONTMATTER,
        "Frontmatter is recognised only if `---` is the first line. Otherwise the whole file is the body.");
    FM_LATE_GUARD = Observed("fm-late-guard", pages::FRONTMATTER,
        "If only white space precedes the opening `---`, `disable-model-invocation: true` still applies. No other key \
         does.").since(release(359));
    FM_CRLF = Observed("fm-crlf", pages::FRONTMATTER,
        "Valid frontmatter is read the same with CRLF line endings as with LF.");
    FM_CLOSES_ANYWHERE = Observed("fm-closes-anywhere", pages::FRONTMATTER,
        "The first `---` after the opening fence closes the frontmatter, even in the middle of a value.");
    FM_OPTIONAL = Documented("fm-optional", pages::FRONTMATTER,
        "No frontmatter key is required, unknown keys are ignored, and a file with no frontmatter loads.");
    FM_BAD_YAML = Documented("fm-bad-yaml", pages::FRONTMATTER,
        "A skill whose YAML cannot be repaired loads with no fields, so it also loses `disable-model-invocation`.");
    FM_REPEATED_KEY = Observed("fm-repeated-key", pages::FRONTMATTER,
        "If a frontmatter key is repeated, its last value counts.");
}

const MAX_FRONTMATTER_LENGTH: usize = 65_536;

const FENCE_CITATIONS: Citations<FenceFeature> = Citations(&[
    (FenceFeature::ByteOrderMark, FM_BOM),
    (FenceFeature::LeadingWhitespace, FM_FIRST_LINE),
    (FenceFeature::Crlf, FM_CRLF),
    (FenceFeature::MidLineFence, FM_CLOSES_ANYWHERE),
]);

/// Reads and parses `file`. The flag in the result says whether the file is itself a symlink.
pub fn read_file(
    context: ClaudeContext,
    origin: &Arc<Origin>,
    file: DiscoveredFile,
    keeps_body: bool,
) -> Result<(SkillDefinition, bool), SkippedFile> {
    let is_skill = origin.kind == DefinitionKind::Skill;
    let max_bytes = if is_skill && origin.plugin.is_none() { 1_000_000 } else { 1 << 20 };
    let syntax = get_fence_syntax(context.rules);
    let options = ReadOptions {
        size_limit: context.is_enabled(LOC_SIZE_LIMIT).then_some((max_bytes, LOC_SIZE_LIMIT)),
        keeps_body,
        is_head_sufficient: &|head| !head.starts_with(is_js_whitespace) && syntax.is_head_sufficient(head),
    };
    read_definition(context.fs, origin, file, options, |text, _, trace| parse_file(context.rules, origin, text, trace))
}

/// The definition of `file`, whose `content` is given and is not on disk.
pub fn parse_content(
    context: ClaudeContext,
    origin: &Arc<Origin>,
    file: DiscoveredFile,
    content: &str,
) -> Result<SkillDefinition, SkippedFile> {
    let DiscoveredFile { path, canonical_path, base_name, mut rules } = file;
    let ParsedFile { frontmatter, body } = parse_file(context.rules, origin, content, &mut rules)
        .map_err(|reason| SkippedFile::new(&path, reason, None))?;
    let (body, rules, origin) = (Some(body.to_owned()), rules + &origin.rules, origin.clone());
    Ok(SkillDefinition { origin, path, canonical_path, base_name, frontmatter, body, bundled: None, rules })
}

/// The current body of the file of `skill`, for a session that does not keep bodies.
pub fn read_body(context: ClaudeContext, skill: &SkillDefinition) -> Option<String> {
    let (path, canonical_path) = (skill.path.clone(), skill.canonical_path.clone());
    let file = DiscoveredFile { path, canonical_path, base_name: String::new(), rules: RuleTrace::default() };
    read_file(context, &skill.origin, file, true).ok()?.0.body
}

fn get_fence_syntax(rules: &ActiveRules) -> FenceSyntax<'static> {
    let closing_fence =
        if rules.is_enabled(FM_CLOSES_ANYWHERE) { ClosingFence::Anywhere } else { ClosingFence::LineStart };
    FenceSyntax {
        allows_bom: rules.is_enabled(FM_BOM),
        allows_crlf: rules.is_enabled(FM_CRLF),
        allows_leading_whitespace: !rules.is_enabled(FM_FIRST_LINE),
        ..FenceSyntax::new(closing_fence, FENCE_CITATIONS)
    }
}

fn parse_file<'t>(
    rules: &ActiveRules,
    origin: &Origin,
    text: &'t str,
    trace: &mut RuleTrace,
) -> Result<ParsedFile<'t>, SkipReason> {
    let ((fields, issue), body) = match get_fence_syntax(rules).split_file(text, trace) {
        Ok(sections) => {
            check_frontmatter_length(rules, origin, sections.yaml, trace)?;
            (parse_yaml(rules, &sections, trace)?, sections.body)
        }
        Err(error) if rules.is_enabled(FM_OPTIONAL) => {
            trace.record(FM_OPTIONAL);
            let error = find_encoding_error(text).or((error != FenceError::NoOpening).then_some(error));
            let issue = error.map(|error| FrontmatterIssue { error: error.into(), is_repaired: false });
            ((Value::Null, issue), text)
        }
        Err(error) => return Err(SkipReason::InvalidFrontmatter(error.into())),
    };
    let mut frontmatter = Frontmatter { issue, ..fields::read_fields(rules, &fields, body, trace) };
    if let Some(rule) = rules.filter_rule(FM_LATE_GUARD, has_late_guard(rules, text)) {
        trace.record(rule);
        frontmatter.disables_model = true;
    }
    if frontmatter.description.is_empty() {
        let default = if origin.kind == DefinitionKind::Skill { "Skill" } else { "Custom command" };
        default.clone_into(&mut frontmatter.description);
    }
    Ok(ParsedFile { frontmatter, body })
}

/// The key is read from its own line, so the rest of the block need not be valid YAML.
fn has_late_guard(rules: &ActiveRules, text: &str) -> bool {
    let (text, syntax) = (strip_bom(text), get_fence_syntax(rules));
    let sections =
        text.starts_with(is_js_whitespace).then(|| syntax.split_file(text.trim_start(), &mut RuleTrace::default()));
    let lines = sections.into_iter().flatten().flat_map(|sections| sections.yaml.lines());
    let mut values = lines.filter_map(|line| line.strip_prefix("disable-model-invocation:"));
    values.any(|value| is_true_value(value.split('#').next().unwrap_or_default().trim().trim_matches(['"', '\''])))
}

/// The encoding or line ending that hides the opening fence of `text`, which was decoded as UTF-8.
fn find_encoding_error(text: &str) -> Option<FenceError> {
    let text = text.trim_start_matches(['\u{feff}', char::REPLACEMENT_CHARACTER]);
    if text.trim_start_matches('\0').starts_with("-\0-\0-\0") {
        return Some(FenceError::Utf16);
    }
    let after_fence = text.strip_prefix("---")?.trim_start_matches([' ', '\t']);
    (after_fence.starts_with('\r') && !after_fence.starts_with("\r\n")).then_some(FenceError::CarriageReturns)
}

fn check_frontmatter_length(
    rules: &ActiveRules,
    origin: &Origin,
    yaml: &str,
    trace: &mut RuleTrace,
) -> Result<(), FrontmatterError> {
    let is_exempt = origin.kind == DefinitionKind::Agent && origin.scope == Scope::Personal;
    let limit_rule = rules.filter_rule(FM_SIZE_LIMIT, !is_exempt && count_utf16_units(yaml) > MAX_FRONTMATTER_LENGTH);
    trace.record(limit_rule);
    limit_rule
        .map_or(Ok(()), |_| Err(FrontmatterError::TooLong { key: "frontmatter", max_length: MAX_FRONTMATTER_LENGTH }))
}

fn parse_yaml(
    rules: &ActiveRules,
    sections: &Sections,
    trace: &mut RuleTrace,
) -> Result<(Value, Option<FrontmatterIssue>), SkipReason> {
    let (fields, issue) = match parse_document(sections.yaml).map_err(|error| sections.locate_error(error)) {
        Ok(fields) => (fields, None),
        Err(SkipReason::InvalidFrontmatter(error)) => match repair::repair_yaml(rules, sections.yaml, trace) {
            Some(fields) => (fields, Some(FrontmatterIssue { error, is_repaired: true })),
            None if rules.is_enabled(FM_BAD_YAML) => {
                trace.record(FM_BAD_YAML);
                (Value::Null, Some(FrontmatterIssue { error, is_repaired: false }))
            }
            None => return Err(error.into()),
        },
        Err(reason) => return Err(reason),
    };
    let has_duplicate_key = find_duplicate_key(&fields).is_some();
    trace.record(FM_REPEATED_KEY.when(has_duplicate_key));
    Ok((if has_duplicate_key && !rules.is_enabled(FM_REPEATED_KEY) { Value::Null } else { fields }, issue))
}
