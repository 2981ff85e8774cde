//! From the bytes of a `SKILL.md` to a skill.

use serde_yaml::{Mapping, Value};

use crate::variants::Variant::{self, *};

const SPECIFIED_KEYS: [&str; 6] = ["name", "description", "license", "compatibility", "metadata", "allowed-tools"];

#[derive(Clone)]
pub struct Skill {
    pub name: String,
    pub description: String,
    pub body: String,
    pub is_listed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    InvalidUtf8,
    MissingFrontmatter,
    InvalidYaml,
    NonMapping,
    NonString,
    InvalidValue,
    BrokenSymlink,
    PlainFile,
    DirectoryAsFile,
}

pub fn parse_skill(variant: Variant, directory_name: &str, bytes: &[u8]) -> Result<Skill, LoadError> {
    let text = decode_file(variant, bytes)?;
    let (yaml, body) = split_frontmatter(variant, &text).ok_or(LoadError::MissingFrontmatter)?;
    let fields = parse_yaml(variant, yaml)?;
    let read_field = |key| match read_raw_value(variant, yaml, key).map(Value::String).or(fields.get(key).cloned()) {
        Some(Value::String(value)) => Ok(value),
        Some(Value::Null) if variant == StringifiesNull => Ok("None".to_owned()),
        None | Some(Value::Null) => Ok(String::new()),
        Some(_) => Err(LoadError::NonString),
    };
    let (name, description) = (read_field("name")?, read_field("description")?);
    let name = match variant {
        UsesDirectoryName => directory_name.to_owned(),
        DefaultsNameToDirectory if name.is_empty() => directory_name.to_owned(),
        LowerCasesName => name.to_lowercase(),
        _ => name,
    };
    let description = match variant {
        UsesFirstLineAsDescription if description.is_empty() => body.lines().next().unwrap_or_default().to_owned(),
        KeepsFirstSentence => description.split(". ").next().unwrap_or_default().to_owned(),
        AppendsBodyToDescription => format!("{description} {body}"),
        CollapsesWhitespace => description.split_whitespace().collect::<Vec<_>>().join(" "),
        TruncatesAtLimit => description.chars().take(1024).collect(),
        AcceptsBlankDescription => description,
        _ => description.trim().to_owned(),
    };
    let flag = fields.get("disable-model-invocation");
    let is_listed = flag.is_none_or(|flag| *flag != true && variant != HidesOnFalseFlag);
    let body = if variant == SendsWholeFile { &text } else { body.trim() }.to_owned();
    let skill = Skill { name, description, body, is_listed };
    if is_rejected(variant, directory_name, &skill, &fields) { Err(LoadError::InvalidValue) } else { Ok(skill) }
}

fn decode_file(variant: Variant, bytes: &[u8]) -> Result<String, LoadError> {
    let text = match variant {
        ReadsOnlyAscii if !bytes.is_ascii() => return Err(LoadError::InvalidUtf8),
        SkipsLargeFile if bytes.len() > 64 << 10 => return Err(LoadError::InvalidValue),
        DecodesAsLatin1 => bytes.iter().copied().map(char::from).collect(),
        ReadsOnlyFileHead => String::from_utf8_lossy(&bytes[..bytes.len().min(4000)]).into_owned(),
        DecodesLossily => String::from_utf8_lossy(bytes).into_owned(),
        _ => String::from_utf8(bytes.to_vec()).map_err(|_| LoadError::InvalidUtf8)?,
    };
    Ok(match variant {
        RejectsBom => text,
        AcceptsLeadingBlankLines => text.trim_start_matches(['\u{feff}', '\n']).to_owned(),
        _ => text.trim_start_matches('\u{feff}').to_owned(),
    })
}

fn split_frontmatter(variant: Variant, text: &str) -> Option<(&str, &str)> {
    let is_fence = |line: &&str| match variant {
        RejectsCrlf => line.trim_end_matches([' ', '\n']) == "---",
        RejectsFenceWithSpaces => line.trim_end_matches(['\r', '\n']) == "---",
        RequiresFinalNewline => line.trim_end() == "---" && line.ends_with('\n'),
        ClosesAtIndentedFence => line.trim() == "---",
        _ => line.trim_end() == "---",
    };
    let mut fences = text.split_inclusive('\n').filter(is_fence).filter_map(|line| text.substr_range(line));
    let opening = fences.next().filter(|opening| opening.start == 0 || variant == FindsFenceAnywhere)?;
    let closing = match variant {
        SplitsAtAnyDashes => return text[opening.end..].split_once("---"),
        AcceptsUnclosedFrontmatter => fences.next().or(text.substr_range(&text[text.len()..])),
        ClosesAtLastFence => fences.next_back(),
        _ => fences.next(),
    }?;
    Some((&text[opening.end..closing.start], &text[closing.end..]))
}

fn parse_yaml(variant: Variant, yaml: &str) -> Result<Mapping, LoadError> {
    let yaml = match variant {
        RequiresNameFirst if !yaml.starts_with("name") => return Err(LoadError::InvalidYaml),
        RejectsFlowMapping if yaml.contains(": {") => return Err(LoadError::InvalidYaml),
        RejectsAnchors if yaml.contains(": &") => return Err(LoadError::InvalidYaml),
        StopsAtBlankLine => yaml.split("\n\n").next().unwrap_or_default(),
        _ => yaml,
    };
    let quote_value = |line: &str| match line.split_once(": ") {
        Some((key, value)) if value.contains(": ") && !key.starts_with(' ') => format!("{key}: |-\n  {value}\n"),
        _ => format!("{line}\n"),
    };
    let parsed = serde_yaml::from_str(yaml).or_else(|error| match variant {
        RejectsUnquotedColon => Err(error),
        LoadsInvalidYaml => {
            Ok(Value::Mapping(yaml.lines().filter_map(|line| line.split_once(": ")).map(to_yaml_entry).collect()))
        }
        _ => serde_yaml::from_str(&yaml.lines().map(quote_value).collect::<String>()),
    });
    match parsed.map_err(|_| LoadError::InvalidYaml)? {
        Value::Mapping(fields) => Ok(fields),
        _ => Err(LoadError::NonMapping),
    }
}

fn to_yaml_entry((key, value): (&str, &str)) -> (Value, Value) {
    (key.into(), value.into())
}

/// Returns the value of `key` as a hand-written line parser reads it, if `variant` is a bug of such a parser.
fn read_raw_value(variant: Variant, yaml: &str, key: &str) -> Option<String> {
    let lines = yaml.lines().map(|line| if variant == PrefersNestedKey { line.trim_start() } else { line });
    let raw = lines.filter_map(|line| line.strip_prefix(key)?.strip_prefix(": ")).next_back()?;
    let (is_block, is_quoted) = (raw.starts_with(['|', '>']), raw.starts_with(['"', '\'']));
    let value = match variant {
        KeepsBlockIndicator if is_block => raw,
        _ if is_block => return None,
        KeepsQuotes if is_quoted => raw,
        KeepsEscapes if is_quoted => &raw[1..raw.len() - 1],
        _ if is_quoted => return None,
        DropsContinuationLines | PrefersNestedKey => raw.split(" #").next()?,
        KeepsComments if raw.contains(" #") => raw,
        StripsOuterQuotes if raw.ends_with(['"', '\'']) => raw.trim_matches(['"', '\'']),
        CutsAtHash => raw.split_once('#')?.0,
        CutsAtSecondColon => raw.split_once(':')?.0,
        _ => return None,
    };
    Some(value.trim().to_owned())
}

fn is_rejected(variant: Variant, directory_name: &str, skill: &Skill, fields: &Mapping) -> bool {
    let Skill { name, description, body, .. } = skill;
    let has_key_outside = |keys: &[&str]| fields.keys().any(|key| !keys.iter().any(|known| key == known));
    let is_valid_word =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    let metadata = fields.get("metadata").and_then(Value::as_mapping);
    let is_rejected_by_variant = match variant {
        EnforcesSpecification => {
            name != directory_name
                || name.len() > 64
                || !name.split('-').all(is_valid_word)
                || description.chars().count() > 1024
                || has_key_outside(&SPECIFIED_KEYS)
        }
        RejectsOptionalKeys => has_key_outside(&SPECIFIED_KEYS[..2]),
        RejectsUnknownKeys => has_key_outside(&SPECIFIED_KEYS),
        RequiresStringMetadata => metadata.is_some_and(|metadata| !metadata.values().all(Value::is_string)),
        NameLimitOffByOne => name.len() >= 64,
        DescriptionLimitOffByOne => description.chars().count() >= 1024,
        CountsBytes => description.len() > 1024,
        RequiresTwoCharacterName => name.len() < 2,
        RejectsLeadingDigit => name.starts_with(|first: char| first.is_ascii_digit()),
        RequiresBody => body.is_empty(),
        _ => false,
    };
    is_rejected_by_variant || name.is_empty() || description.is_empty() && variant != LoadsEmptyDescription
}
