//! Masking a skill, command or subagent file. The result has the same size, known keys and syntax errors.

use std::fmt::Write;
use std::sync::LazyLock;

use regex::Regex;
use skillsim_model::fs::{FileContents, strip_bom};
use skillsim_model::parse::document;
use skillsim_model::types::text;

use super::pseudonyms::{Pseudonyms, get_filler_character, is_symbol, to_filler};
use crate::marker::{Marker, MarkerKind};
use crate::template::FILLER;

/// Keys whose values are names, flags or globs. Their words are kept if the capture publishes them anyway.
const IDENTIFIER_KEYS: &[&str] =
    &["name", "disable-model-invocation", "user-invocable", "fallback", "context", "agent", "paths", "globs", "skills"];
/// Keys whose values are prose, in which an indented `word:` is not a key.
const PROSE_KEYS: &[&str] = &["description", "when_to_use"];
/// The other keys that clients define. `hooks` and `mcpServers` are absent, so that they are renamed and do nothing.
const OTHER_KEYS: &[&str] = &[
    "allowed-tools",
    "argument-hint",
    "arguments",
    "compatibility",
    "disallowed-tools",
    "license",
    "metadata",
    "short-description",
    "version",
];
/// How many lines of a file that never closes its frontmatter are treated as frontmatter.
const MAX_UNCLOSED_LINE_COUNT: usize = 40;
/// Below the limit for a padded file, and above every client's limit for a skill.
const MAX_FILE_BYTES: u64 = 15 << 20;

/// A line that starts with a key: its indentation and opening quote, the key, and its closing quote and colon.
static KEY_LINE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"^([ \t]*(?:- +)?["']?)([\w-]+)(["']?[ \t]*:)"#).expect("the pattern is valid"));

/// The template that replaces `contents` in a scenario's tree.
pub(super) fn mask_definition(contents: &FileContents, pseudonyms: &mut Pseudonyms) -> String {
    let file = String::from_utf8_lossy(&contents.bytes);
    let is_utf8 = std::str::from_utf8(&contents.bytes).err().is_none_or(|error| error.error_len().is_none());
    let lines: Vec<_> = strip_bom(&file).split_inclusive('\n').collect();
    let open =
        lines.iter().position(|line| !line.trim().is_empty()).filter(|index| lines[*index].trim().starts_with("---"));
    let close = |open: usize| (open + 1..lines.len()).find(|index| lines[*index].starts_with("---"));
    let end = open.map_or(0, |open| close(open).map_or(lines.len().min(MAX_UNCLOSED_LINE_COUNT), |close| close + 1));

    let mut masked = TemplateWriter { template: String::new(), size: 0, is_utf8 };
    masked.push(&file[..file.len() - strip_bom(&file).len()], None);
    masked.mask_frontmatter(&lines[..end], pseudonyms);
    let yaml = open.and_then(|open| lines.get(open + 1..end - 1)).unwrap_or_default().concat();
    let is_described = document::parse_document(&yaml).is_ok_and(|keys| {
        keys.get("description").and_then(|value| value.as_str()).is_some_and(|text| !text.trim().is_empty())
    });
    masked.mask_body(&lines[end..], is_described);
    // Bytes that are not UTF-8 make some clients refuse a file, wherever they stand.
    if !is_utf8 {
        masked.push("\u{fffd}", None);
    }
    let rest = (contents.size.min(MAX_FILE_BYTES) as usize).saturating_sub(masked.size);
    masked.template.extend((rest > 0).then(|| format!("{{{{pad {rest}}}}}")));
    masked.template
}

struct TemplateWriter {
    template: String,
    /// The size of the expanded template, in bytes.
    size: usize,
    is_utf8: bool,
}

impl TemplateWriter {
    fn mask_frontmatter(&mut self, lines: &[&str], pseudonyms: &mut Pseudonyms) {
        let (mut top_key, mut is_block_scalar, mut marker) = ("", false, Some(MarkerKind::Description));
        for line in lines {
            let is_top_level = !line.starts_with([' ', '\t', '-']);
            let key_line = KEY_LINE.captures(line).filter(|found| {
                let is_key = line[found[0].len()..].chars().next().is_none_or(char::is_whitespace);
                is_top_level || is_key && !is_block_scalar && !PROSE_KEYS.contains(&top_key)
            });
            let mut value = *line;
            if let Some((whole, [before, key, after])) = key_line.map(|found| found.extract()) {
                value = &line[whole.len()..];
                top_key = if is_top_level { key } else { top_key };
                is_block_scalar = value.trim_start().starts_with(['|', '>']);
                let mut known_keys = [IDENTIFIER_KEYS, PROSE_KEYS, OTHER_KEYS].into_iter().flatten();
                let is_known = known_keys.any(|known| known.eq_ignore_ascii_case(key));
                let key = if is_known { key.to_owned() } else { pseudonyms.mask_all(key) };
                self.push(&format!("{before}{key}{after}"), None);
            }
            let is_comment = value.trim_start().starts_with('#');
            let (content, comment) =
                value.split_at(if is_comment { 0 } else { value.find(" #").unwrap_or(value.len()) });
            let masked = match top_key {
                _ if PROSE_KEYS.contains(&top_key) => mask_yaml_value(value),
                // Before the first key line, the frontmatter may be one flow map.
                "" => pseudonyms.mask_unpublished(content) + &mask_yaml_value(comment),
                _ if IDENTIFIER_KEYS.contains(&top_key) => {
                    pseudonyms.mask_unpublished(content) + &mask_yaml_value(comment)
                }
                // Filler would turn the keys of a flow map into duplicates.
                _ if value.contains('{') && !value.contains(['\\', '`']) => pseudonyms.mask_all(value),
                _ => mask_yaml_value(value),
            };
            if self.push(&masked, marker.filter(|_| top_key == "description")) {
                marker = None;
            }
        }
    }

    /// A client describes a skill that has no description by the first lines of its body, so those keep their shape.
    fn mask_body(&mut self, lines: &[&str], is_described: bool) {
        let (mut remaining_line_count, mut marker) = (if is_described { 0 } else { 3 }, Some(MarkerKind::Body));
        for line in lines.iter().take(MAX_UNCLOSED_LINE_COUNT) {
            if remaining_line_count == 0 {
                break;
            }
            let words = line.trim_start().trim_start_matches('#').trim_start();
            let (start, words) = (&line[..line.len() - words.len()], words.trim_end());
            remaining_line_count -= usize::from(!words.is_empty() && !start.contains('#'));
            let shaped = format!("{start}{}{}", to_filler(words), &line[start.len() + words.len()..]);
            if self.push(&shaped, marker) {
                marker = None;
            }
        }
        if marker.is_some() {
            let start = if self.template.is_empty() || self.template.ends_with('\n') { "" } else { "\n" };
            self.push(&format!("{start}{}\n", FILLER.to_string().repeat(get_marker_length(MarkerKind::Body))), marker);
        }
    }

    /// Appends `text`, with `marker` in the first run of filler that is long enough. Returns whether there was one.
    fn push(&mut self, text: &str, mut marker: Option<MarkerKind>) -> bool {
        let (needs_marker, mut rest) = (marker.is_some(), text);
        let is_balanced = text.matches(['[', '{']).count() == text.matches([']', '}']).count();
        self.size += text.len() - if self.is_utf8 { 0 } else { 2 * text.matches('\u{fffd}').count() };
        while let Some(first) = rest.chars().next() {
            let mut run = rest.len() - rest.trim_start_matches(FILLER).len();
            rest = &rest[run.max(first.len_utf8())..];
            if let Some(part) = marker.take_if(|part| run >= get_marker_length(*part)) {
                run -= get_marker_length(part);
                self.template.extend(["{{", part.as_str(), "}}"]);
            }
            let _ = match first {
                FILLER if run > 12 => write!(self.template, "{{{{pad {run}}}}}"),
                FILLER => write!(self.template, "{}", FILLER.to_string().repeat(run)),
                '\u{fffd}' if !self.is_utf8 => write!(self.template, "{{{{byte FF}}}}"),
                // The scenario parser would read these as a placeholder, an anchor or deep nesting.
                '{' | '[' if !is_balanced || rest.starts_with('{') => self.push_escaped(first),
                '&' if rest.starts_with(|next: char| text::is_word_character(next) || next == '-') => {
                    self.push_escaped(first)
                }
                _ => write!(self.template, "{first}"),
            };
        }
        needs_marker && marker.is_none()
    }

    fn push_escaped(&mut self, ascii: char) -> std::fmt::Result {
        write!(self.template, "{{{{byte {:X}}}}}", u32::from(ascii))
    }
}

fn get_marker_length(part: MarkerKind) -> usize {
    Marker { kind: part, file_id: 0 }.to_string().len()
}

/// `value` with filler for its words. Punctuation is kept, because it decides whether the YAML is valid.
fn mask_yaml_value(value: &str) -> String {
    let bare = value.trim().trim_matches(['"', '\'']).to_ascii_lowercase();
    let is_header = bare.starts_with(['|', '>']) && bare.len() <= 3 && !bare.contains(char::is_alphabetic);
    if is_header || ["true", "false", "null", "yes", "no", "on", "off"].contains(&bare.as_str()) {
        return value.to_owned();
    }
    let digit = if value.contains(char::is_alphabetic) { FILLER } else { '1' };
    let characters: Vec<_> = value.chars().collect();
    let mut escaped: usize = 0;
    let mask = |(index, &character): (usize, &char)| {
        let before = index.checked_sub(1).map_or(' ', |index| characters[index]);
        let after = characters.get(index + 1).copied().unwrap_or(' ');
        let is_escaped = escaped > 0 && (before == '\\' || character.is_ascii_hexdigit());
        escaped = match (character, after) {
            _ if is_escaped => escaped - 1,
            ('\\', 'x') => 3,
            ('\\', 'u') => 5,
            ('\\', 'U') => 9,
            ('\\', next) => usize::from(next.is_ascii()),
            _ => 0,
        };
        match character {
            // A hexadecimal escape becomes that of `z`. Other escapes stay as valid or invalid as they were.
            _ if is_escaped && before != '\\' => ['a', '7', '0'][escaped.min(2)],
            _ if is_escaped && (!character.is_alphanumeric() || "0abefnrtvxuUNLP".contains(character)) => character,
            '0'..='9' => digit,
            ' ' if before.is_alphanumeric() && after.is_alphanumeric() && digit == FILLER => FILLER,
            // Together these two would make a shell line, if the frontmatter were read as a body.
            '`' if before == '!' || after == '!' => FILLER,
            _ if character.is_alphanumeric() || is_symbol(character) => get_filler_character(character),
            _ => character,
        }
    };
    characters.iter().enumerate().map(mask).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::filesystem::FixtureContext;
    use crate::template::Template;

    fn mask_bytes(file: &[u8]) -> Vec<u8> {
        let contents = FileContents { bytes: file.to_vec(), size: file.len() as u64, is_symlink: false };
        let template = mask_definition(&contents, &mut Pseudonyms::new(["ship"].into_iter()));
        Template::parse(&template, 0).unwrap().render_bytes(&FixtureContext::FIXED)
    }

    #[test]
    fn masking_preserves_known_keys_lengths_and_syntax_errors() {
        let file = "---\r\nname: ship # ours\r\ndescription: Deploy the payroll: \"now\" {{root}}\r\nhooks:\r\n  \
            Stop:\r\n    - command: curl 10\r\nversion: 2.50\r\n---\r\nRun !`make it` and see.\r\nThen stop.";
        let expected = "---\r\nname: ship # zzzz\r\ndescription: about-00000000zzzz: \"zzz\" {{zzzz}}\r\nzzzzz:\r\n  \
            Zzzz:\r\n    - zzzzzzz: zzzzzzz\r\nversion: 1.11\r\n---\r\nbody-00000000zzzzzzzzzz\r\nzzzzzzzzzz";
        assert_eq!(String::from_utf8(mask_bytes(file.as_bytes())).unwrap(), expected);
    }

    #[test]
    fn masking_preserves_escapes_character_widths_and_invalid_bytes() {
        let file = "\u{feff}---\ndescription: \"é 日本 \\u00e9a\\nb\"\n---\nA body that is long enough.\n";
        let expected = "\u{feff}---\ndescription: \"žz字字 \\u007az\\nz\"\n---\nbody-00000000\nzzzzzzzzzzzzzz";
        assert_eq!(String::from_utf8(mask_bytes(file.as_bytes())).unwrap(), expected);
        assert!(mask_bytes(b"---\ndescription: a\n---\nThe bad byte is far down: \xff\n").contains(&0xff));
    }
}
