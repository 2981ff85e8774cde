//! How Codex reads a `SKILL.md`, and the name that it gives the skill.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::discovery::PROMPTS;
use super::{SKILLS_PAGE, manifest};
use crate::discovery::{DiscoveredFile, ParsedFile, ReadOptions, read_definition};
use crate::fs::{AbsolutePath, AbsolutePathBuf};
use crate::parse::yaml::{self, YamlError};
use crate::parse::{
    ClosingFence, FenceFeature, FenceSyntax, Sections, Value, document, find_duplicate_key, parse_simple_yaml,
};
use crate::resolution::naming::{adopt_frontmatter_name, replace_name};
use crate::resolver::Context;
use crate::rules::{Citations, ReleaseRange, RuleTrace, rules};
use crate::types::text::{collapse_whitespace, trim_js};
use crate::types::{
    DefinitionKind, Frontmatter, FrontmatterError, FrontmatterIssue, Origin, SkillDefinition, SkipReason, SkippedFile,
};

rules! {
    FM_FENCES = Observed("fm-fences", SKILLS_PAGE,
        "The first line of a `SKILL.md` and a later one must be `---`, with only white space around it. CRLF is \
         accepted.");
    FM_BOM = Observed("fm-bom", SKILLS_PAGE, "A `SKILL.md` with a byte order mark does not load.");
    FM_UTF8 = Observed("fm-utf8", SKILLS_PAGE, "A `SKILL.md` that is not valid UTF-8 does not load.");
    FM_KNOWN_KEYS = Observed("fm-known-keys", SKILLS_PAGE,
        "The frontmatter's `name` and `description` may be any scalar, and `metadata` must be a map. Other keys are \
         ignored, and may repeat.");
    FM_REPAIR = Observed("fm-repair", SKILLS_PAGE,
        "Invalid frontmatter is parsed again with each value quoted that contains `: `, or that starts with `[`, `{`, \
         `@` or a backtick and is not valid YAML.");
    FM_COLLAPSE = Observed("fm-collapse", SKILLS_PAGE,
        "In `name` and `description`, each run of white space becomes one space.");
    FM_DESCRIPTION = Documented("fm-description", SKILLS_PAGE, "A skill needs a `description`.");
    FM_NAME = Documented("fm-name", SKILLS_PAGE, "A skill needs a `name`.")
        .with_deviation(ReleaseRange::ALL, "A skill with no `name` loads under the name of its directory.");
    LINK_REAL_NAME = Observed("link-real-name", SKILLS_PAGE,
        "A skill's path is its canonical path, so a skill with no `name` is named for its symlink's target.");
    NAME_FRONTMATTER = Documented("name-frontmatter", SKILLS_PAGE,
        "A skill's name is its frontmatter `name`, not the name of its directory.");
    NAME_BELOW_PLUGIN = Observed("name-below-plugin", SKILLS_PAGE,
        "A skill whose canonical path is below a plugin's `plugin.json` is named `plugin:name`, even if the plugin is \
         not installed. The nearest valid manifest gives its `name`, or else its directory's.");
    NAME_LENGTH = Observed("name-length", SKILLS_PAGE, "A skill's `name` may have any characters, and at most 64.");
}

const MAX_NAME_LENGTH: usize = 64;
const FENCE_CITATIONS: Citations<FenceFeature> =
    Citations(&[(FenceFeature::ByteOrderMark, FM_BOM), (FenceFeature::Crlf, FM_FENCES)]);

/// A `String` field accepts any YAML scalar, as it is written.
#[derive(Deserialize)]
struct KnownKeys {
    name: Option<String>,
    description: Option<String>,
    #[serde(default, rename = "metadata")]
    _metadata: Metadata,
}

#[derive(Default, Deserialize)]
struct Metadata {
    #[serde(rename = "short-description")]
    _short_description: Option<String>,
}

pub fn read_skill(
    context: Context,
    origin: &Arc<Origin>,
    file: DiscoveredFile,
) -> Result<SkillDefinition, SkippedFile> {
    // The whole file must be valid UTF-8, so no prefix is sufficient.
    let options = ReadOptions { size_limit: None, keeps_body: context.keeps_bodies, is_head_sufficient: &|_| false };
    let (mut skill, _) = read_definition(context.fs, origin, file, options, |text, is_lossy, trace| {
        if is_lossy && context.is_enabled(FM_UTF8) {
            *trace += FM_UTF8;
            return Err(FrontmatterError::NotUtf8.into());
        }
        parse_file(context, origin.kind, text, trace)
    })?;
    assign_name(context, &mut skill);
    let (error, rule) = if origin.kind == DefinitionKind::Skill && !skill.frontmatter.has_description {
        (FrontmatterError::MissingField { key: "description" }, FM_DESCRIPTION)
    } else if skill.base_name.chars().count() > MAX_NAME_LENGTH {
        (FrontmatterError::TooLong { key: "name", max_length: MAX_NAME_LENGTH }, NAME_LENGTH)
    } else {
        return Ok(skill);
    };
    if context.is_enabled(rule) { Err(SkippedFile::new(skill.path, error, rule)) } else { Ok(skill) }
}

pub fn get_fence_syntax(context: Context) -> FenceSyntax<'static> {
    let closing_fence = if context.is_enabled(FM_FENCES) { ClosingFence::TrimmedLine } else { ClosingFence::LineStart };
    FenceSyntax { allows_bom: !context.is_enabled(FM_BOM), ..FenceSyntax::new(closing_fence, FENCE_CITATIONS) }
}

fn parse_file<'t>(
    context: Context,
    kind: DefinitionKind,
    text: &'t str,
    trace: &mut RuleTrace,
) -> Result<ParsedFile<'t>, SkipReason> {
    if kind == DefinitionKind::Command && !trim_js(text).starts_with("---") {
        *trace += PROMPTS;
        return Ok(ParsedFile { frontmatter: Frontmatter::default(), body: text });
    }
    let sections = get_fence_syntax(context).split_file(text, trace).map_err(|error| {
        *trace += FM_FENCES;
        FrontmatterError::from(error)
    })?;
    let (keys, issue) = parse_with_repair(context, &sections, trace)?;
    let [name, description] = [keys.name, keys.description].map(|text| Some(normalize_text(context, text?, trace)));
    if kind == DefinitionKind::Skill && name.is_none() && context.follows_docs(FM_NAME) {
        *trace += FM_NAME;
        return Err(FrontmatterError::MissingField { key: "name" }.into());
    }
    let description = trim_js(description.as_deref().unwrap_or_default()).to_owned();
    let frontmatter = Frontmatter {
        is_name_text: name.is_some(),
        name: name.filter(|name| !name.is_empty()),
        has_description: !description.is_empty(),
        description,
        issue,
        ..Frontmatter::default()
    };
    Ok(ParsedFile { frontmatter, body: sections.body })
}

fn parse_with_repair(
    context: Context,
    sections: &Sections,
    trace: &mut RuleTrace,
) -> Result<(KnownKeys, Option<FrontmatterIssue>), SkipReason> {
    let text = sections.strip_final_line_break();
    let error = match parse_known_keys(context, text).map_err(|error| sections.locate_error(error)) {
        Ok(keys) => return Ok((keys, None)),
        Err(SkipReason::InvalidFrontmatter(error)) => error,
        Err(reason) => return Err(reason),
    };
    *trace += FM_REPAIR;
    match parse_known_keys(context, &quote_prose_values(text)) {
        Ok(keys) if context.is_enabled(FM_REPAIR) => Ok((keys, Some(FrontmatterIssue { error, is_repaired: true }))),
        _ => {
            *trace += FM_KNOWN_KEYS;
            Err(find_duplicate_known_key(sections).unwrap_or(error).into())
        }
    }
}

fn find_duplicate_known_key(sections: &Sections) -> Option<FrontmatterError> {
    let fields = document::parse_document(sections.yaml).ok()?;
    let key = find_duplicate_key(&fields).filter(|key| ["name", "description", "metadata"].contains(key))?;
    Some(FrontmatterError::DuplicateKey { line: sections.line_offset + 1, key: key.to_owned() })
}

fn parse_known_keys(context: Context, text: &str) -> Result<KnownKeys, YamlError> {
    document::check_size(text)?;
    if context.is_mutated(FM_KNOWN_KEYS) {
        yaml::validate(text)?;
    }
    let has_valid_types = |keys: &Value| {
        let metadata = keys.get("metadata");
        let texts = [keys.get("name"), keys.get("description"), metadata.and_then(|map| map.get("short-description"))];
        texts.into_iter().flatten().all(Value::is_scalar) && matches!(metadata, None | Some(Value::Map(_)))
    };
    let Some(keys) = parse_simple_yaml(text).filter(has_valid_types) else { return yaml::from_str(text) };
    let [name, description] = ["name", "description"].map(|key| keys.get(key).map(Value::to_text));
    Ok(KnownKeys { name, description, _metadata: Metadata::default() })
}

/// `text` with quotes around each value that looks like prose, except inside block scalars.
fn quote_prose_values(text: &str) -> String {
    let mut block_indent = None;
    let repair_line = |line: &str| {
        let indent = line.len() - line.trim_start_matches(' ').len();
        block_indent.take_if(|key_indent| indent <= *key_indent && !line.trim().is_empty());
        let Some((key, value)) = split_entry(line).filter(|_| block_indent.is_none()) else { return line.to_owned() };
        let has_colon = value.split(':').skip(1).any(|rest| rest.starts_with(char::is_whitespace));
        let is_prose = match value.chars().next() {
            Some('|' | '>') => {
                block_indent = Some(indent);
                false
            }
            Some('\'' | '"') => false,
            Some('[' | '{' | '@' | '`') => has_colon || yaml::validate(value).is_err(),
            _ => has_colon,
        };
        if is_prose { format!("{key}: '{}'", value.replace('\'', "''")) } else { line.to_owned() }
    };
    text.lines().map(repair_line).collect::<Vec<_>>().join("\n")
}

/// The key of a `key: value` line, and its value without any comment.
fn split_entry(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_once(':')?;
    let comment = rest.match_indices('#').find(|(index, _)| rest[..*index].ends_with(char::is_whitespace));
    let is_entry = !key.trim().is_empty() && rest.starts_with(char::is_whitespace);
    is_entry.then(|| (key, rest[..comment.map_or(rest.len(), |(index, _)| index)].trim()))
}

fn normalize_text(context: Context, text: String, trace: &mut RuleTrace) -> String {
    let collapsed = collapse_whitespace(&text);
    *trace += FM_COLLAPSE.when(collapsed != text);
    if context.is_enabled(FM_COLLAPSE) { collapsed } else { text }
}

/// Sets `base_name` to the frontmatter's `name`, or else to the name of the canonical directory.
fn assign_name(context: Context, skill: &mut SkillDefinition) {
    if skill.origin.kind == DefinitionKind::Skill {
        let directory_name = skill.canonical_path.parent().map_or("", AbsolutePath::file_name).to_owned();
        replace_name(&context, skill, directory_name, LINK_REAL_NAME);
        skill.rules += FM_NAME.when(skill.frontmatter.name.is_none() && context.is_deviating(FM_NAME));
    }
    adopt_frontmatter_name(&context, skill, NAME_FRONTMATTER);
    replace_name(&context, skill, collapse_whitespace(&skill.base_name), FM_COLLAPSE);
}

/// Prefixes the name of each of `skills` that is in an installed plugin or below a manifest with the name of that plugin.
pub fn add_plugin_prefixes(context: Context, skills: &mut [Arc<SkillDefinition>]) {
    let mut name_by_directory: FxHashMap<AbsolutePathBuf, Option<String>> = FxHashMap::default();
    for skill in skills {
        let installed_name = skill.origin.plugin.as_ref().map(|plugin| plugin.name.clone());
        let rule = NAME_BELOW_PLUGIN.when(installed_name.is_none());
        let plugin_name = installed_name.or_else(|| {
            skill.canonical_path.ancestors().skip(1).filter(|_| context.is_enabled(NAME_BELOW_PLUGIN)).find_map(
                |directory| {
                    let name = name_by_directory.entry(directory.to_owned());
                    name.or_insert_with(|| manifest::read_plugin_name(context, directory)).clone()
                },
            )
        });
        if let Some(plugin_name) = plugin_name {
            let skill = Arc::make_mut(skill);
            skill.base_name = format!("{plugin_name}:{}", skill.base_name);
            skill.rules += rule;
        }
    }
}
