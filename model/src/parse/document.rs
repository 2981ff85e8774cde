//! Parsing the text between the fences as YAML 1.2, with no repair.

use std::borrow::Cow;
use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::yaml::{self, YamlError};
use super::{Value, yaml_fast_path};

/// Frontmatter larger than this is not analysed.
pub const MAX_BYTES: usize = 256 << 10;
/// The library rejects control characters, so they are shifted by this offset into a private use plane for parsing.
const ESCAPE_OFFSET: u32 = 0x10_0000;
/// Precedes an input character at or above `ESCAPE_OFFSET`, so that it is not unescaped.
const LITERAL_MARKER: char = '\u{100041}';
const MAX_MEMOIZED_COUNT: usize = 128;

pub fn parse_document(text: &str) -> Result<Value, YamlError> {
    check_size(text)?;
    yaml_fast_path::parse_simple_yaml(text).map_or_else(|| parse_memoized(text), Ok)
}

/// A reload, another client and each variant of a generated session parse the same texts again.
fn parse_memoized(text: &str) -> Result<Value, YamlError> {
    thread_local! {
        static RESULTS: RefCell<FxHashMap<Box<str>, Result<Value, YamlError>>> = RefCell::default();
    }
    RESULTS.with_borrow_mut(|results| {
        if let Some(result) = results.get(text) {
            return result.clone();
        }
        if results.len() == MAX_MEMOIZED_COUNT {
            results.clear();
        }
        results.entry(text.into()).or_insert(parse_with_library(text)).clone()
    })
}

/// Like [`parse_document`], but a quoted value or flow collection may continue at any column, as in js-yaml.
pub fn parse_at_any_column(text: &str) -> Result<Value, YamlError> {
    parse_document(text).or_else(|error| match error.exceeds_limit {
        true => Err(error),
        false => yaml::from_str(&escape_control_characters(text)).map_err(|_| error),
    })
}

/// Whether `text` is accepted by [`parse_at_any_column`] only because of its leniency.
pub fn has_under_indented_line(text: &str) -> bool {
    find_under_indented_line(text).is_some()
}

pub fn check_size(text: &str) -> Result<(), YamlError> {
    if text.len() > MAX_BYTES {
        let message = format!("frontmatter larger than the limit of {} KiB", MAX_BYTES >> 10);
        return Err(YamlError { line: 1, message, exceeds_limit: true });
    }
    Ok(())
}

/// Parses `text` without the fast path, which must give the same result.
pub fn parse_with_library(text: &str) -> Result<Value, YamlError> {
    let value = yaml::from_str(&escape_control_characters(text))?;
    match find_under_indented_line(text) {
        Some(line) => {
            Err(YamlError { line, message: "a value that goes on must be indented".into(), exceeds_limit: false })
        }
        None => Ok(value),
    }
}

pub(super) fn needs_escape(c: char) -> bool {
    c.is_control() && !"\0\t\n\r".contains(c) || "\u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}".contains(c)
}

fn escape_control_characters(text: &str) -> Cow<'_, str> {
    let is_in_escape_range = |c: char| u32::from(c) >= ESCAPE_OFFSET;
    if !text.contains(|c| needs_escape(c) || is_in_escape_range(c)) {
        return text.into();
    }
    let escape = |c: char| char::from_u32(ESCAPE_OFFSET + u32::from(c)).filter(|_| needs_escape(c)).unwrap_or(c);
    text.chars().flat_map(|c| is_in_escape_range(c).then_some(LITERAL_MARKER).into_iter().chain([escape(c)])).collect()
}

pub(super) fn unescape_control_characters(text: &str) -> String {
    let unescape = |c: char| char::from_u32(u32::from(c).checked_sub(ESCAPE_OFFSET)?).filter(|c| needs_escape(*c));
    let mut chars = text.chars();
    let next = || chars.next().and_then(|c| if c == LITERAL_MARKER { chars.next() } else { unescape(c).or(Some(c)) });
    std::iter::from_fn(next).collect()
}

/// The number of the first line that continues a quoted string or flow collection and is not indented beyond its key.
/// YAML 1.2 forbids that, and the library accepts it.
fn find_under_indented_line(text: &str) -> Option<usize> {
    let (mut delimiters, mut key_column, mut scalar_key_column) = (OpenDelimiters::default(), 0, None);
    for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
        let content = line.trim_start_matches(' ');
        let column = line.len() - content.len();
        if delimiters.is_open() {
            let is_closing_line = delimiters.quote.is_none() && content.starts_with([']', '}', '#']);
            if column <= key_column && !is_closing_line {
                return Some(index + 1);
            }
            delimiters.scan_line(content);
        } else if scalar_key_column.is_none_or(|key_column| column <= key_column) {
            let item = content.strip_prefix("- ").map(str::trim_start);
            let value = item.unwrap_or(content).split_once(": ").map(|(_, value)| value.trim_start());
            let value =
                item.filter(|item| item.starts_with(['"', '\'', '[', '{'])).or(value).or(item).unwrap_or_default();
            key_column = column;
            scalar_key_column = None;
            if value.starts_with(['"', '\'', '[', '{']) && !content.starts_with(['#', '{']) {
                delimiters.scan_line(value);
            } else if !value.is_empty() && item.is_none() {
                scalar_key_column = Some(column);
            }
        }
    }
    None
}

/// The unclosed quote and brackets of a value.
#[derive(Default)]
struct OpenDelimiters {
    quote: Option<char>,
    bracket_depth: usize,
}

impl OpenDelimiters {
    fn is_open(&self) -> bool {
        self.quote.is_some() || self.bracket_depth > 0
    }

    fn scan_line(&mut self, line: &str) {
        let (mut chars, mut previous) = (line.chars(), ',');
        while let Some(c) = chars.next() {
            match (self.quote, c) {
                (Some('"'), '\\') => drop(chars.next()),
                (Some(quote), _) if c == quote => self.quote = None,
                (Some(_), _) => {}
                (None, '"' | '\'') if "[{,:'".contains(previous) => self.quote = Some(c),
                (None, '[' | '{') => self.bracket_depth += 1,
                (None, ']' | '}') => self.bracket_depth = self.bracket_depth.saturating_sub(1),
                (None, '#') => return,
                (None, _) => {}
            }
            previous = if c == ' ' { previous } else { c };
        }
    }
}
