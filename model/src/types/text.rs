//! Measuring, sorting and sanitising text as the clients do.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::sync::LazyLock;

use regex::Regex;
use unicode_general_category::{GeneralCategory as Category, get_general_category};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;
use unicode_width::UnicodeWidthStr;

/// The canonical combining class of a virama, after which Indic scripts use a zero-width joiner.
const VIRAMA: u8 = 9;

/// Whether `c` matches JavaScript's `\s`.
pub fn is_js_whitespace(c: char) -> bool {
    c.is_whitespace() && c != '\u{85}' || c == '\u{feff}'
}

pub fn trim_js(text: &str) -> &str {
    text.trim_matches(is_js_whitespace)
}

/// `text` trimmed, with one space for each run of white space.
pub fn collapse_whitespace(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn is_word_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// What [`is_valid_skill_name`] accepts, for error messages.
pub const VALID_SKILL_NAME: &str = "at most 64 lowercase letters and digits with single hyphens between them";

/// Whether `name` has the form that the Agent Skills specification requires.
pub fn is_valid_skill_name(name: &str) -> bool {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
    name.len() <= 64 && name.split('-').all(is_word)
}

/// The length of `text` in UTF-16 code units, as JavaScript's `length` gives it.
pub fn count_utf16_units(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}

/// The first `count` UTF-16 code units of `text`. A split surrogate pair becomes U+FFFD.
pub fn take_utf16_units(text: &str, count: usize) -> String {
    if let Some(prefix) = text.get(..count.min(text.len())).filter(|prefix| prefix.is_ascii()) {
        return prefix.to_owned();
    }
    String::from_utf16_lossy(&text.encode_utf16().take(count).collect::<Vec<_>>())
}

fn is_printable_ascii(text: &str) -> bool {
    text.bytes().fold(true, |all, byte| all & (0x20..0x7f).contains(&byte))
}

/// The display width of `text` in terminal columns.
pub fn measure_width(text: &str) -> usize {
    if is_printable_ascii(text) { text.len() } else { text.split(char::is_control).map(str::width).sum() }
}

/// Text that sorts punctuation, digits, then letters, with accents and case as tie-breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collated<'a>(pub &'a str);

impl Ord for Collated<'_> {
    /// Builds keys only if the first characters that differ do not decide.
    fn cmp(&self, other: &Self) -> Ordering {
        let prefix_length = measure_common_ascii_prefix(self.0.as_bytes(), other.0.as_bytes());
        let (left, right) = (&self.0[prefix_length..], &other.0[prefix_length..]);
        let get_first_weight =
            |text: &str| text.bytes().next().map_or(Some(&0), |byte| ASCII_WEIGHTS.get(usize::from(byte)));
        match (get_first_weight(left), get_first_weight(right)) {
            (Some(left), Some(right)) if left != right || *left == 0 => left.cmp(right),
            _ => build_collation_key(left).cmp(&build_collation_key(right)),
        }
    }
}

impl PartialOrd for Collated<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Paths share long prefixes, which are compared a word at a time.
fn measure_common_ascii_prefix(left: &[u8], right: &[u8]) -> usize {
    let words = left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0);
    let length = 8 * words.take_while(|(left, right)| left == right && left.is_ascii()).count();
    length
        + left[length..]
            .iter()
            .zip(&right[length..])
            .take_while(|(left, right)| left == right && left.is_ascii())
            .count()
}

static ASCII_WEIGHTS: LazyLock<[u32; 128]> =
    LazyLock::new(|| std::array::from_fn(|code| get_weight(char::from(code as u8))));

/// The primary weights, the accents and the cases of `text`, with 0 between them.
fn build_collation_key(text: &str) -> Vec<u32> {
    let weights = text.nfd().filter(|c| !is_mark(*c)).map(get_weight);
    let accents = text.nfd().filter(|c| is_mark(*c)).map(u32::from);
    weights.chain([0]).chain(accents).chain([0]).chain(text.chars().map(|c| u32::from(c.is_uppercase()))).collect()
}

/// The primary weight of `c` in a collation key.
fn get_weight(c: char) -> u32 {
    const PUNCTUATION: &str = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";
    match c.to_lowercase().next().unwrap_or(c) {
        c if c.is_alphanumeric() => 0x20_0000 + u32::from(c),
        c => PUNCTUATION.find(c).map_or(64 + u32::from(c), |rank| 1 + rank as u32),
    }
}

pub fn is_mark(c: char) -> bool {
    matches!(get_general_category(c), Category::NonspacingMark | Category::SpacingMark | Category::EnclosingMark)
}

/// The length in bytes of the fully qualified emoji sequence at the start of `text`, or 0 if there is none.
fn measure_emoji_sequence(text: &str) -> usize {
    const MAX_CHARACTER_COUNT: usize = 10;
    let is_continuation = |c: char| matches!(c, '\u{200d}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0020}'..);
    if !text.chars().nth(1).is_some_and(is_continuation) {
        return 0;
    }
    let prefixes = text.char_indices().take(MAX_CHARACTER_COUNT).map(|(index, c)| &text[..index + c.len_utf8()]);
    let sequences = prefixes.filter(|prefix| emojis::get(prefix).is_some_and(|emoji| emoji.as_str() == *prefix));
    sequences.last().map_or(0, str::len)
}

/// Each character of `text`, and whether it is invisible. A joiner, variation selector or tag counts as visible inside
/// an emoji sequence that Unicode recommends, and a joiner between letters of a script that uses it.
pub fn classify_invisible(text: &str) -> impl Iterator<Item = (char, bool)> {
    let mut emoji_end = 0;
    let uses_joiners = |c: char| ('\u{600}'..='\u{dff}').contains(&c);
    let is_arabic = |c: char| ('\u{600}'..='\u{8ff}').contains(&c);
    text.char_indices().map(move |(index, c)| {
        let get_previous = || text[..index].chars().next_back().unwrap_or(' ');
        let get_next = || text[index + c.len_utf8()..].chars().next().unwrap_or(' ');
        if index >= emoji_end {
            emoji_end = index + measure_emoji_sequence(&text[index..]);
        }
        let is_invisible = match c {
            _ if index < emoji_end => false,
            '\u{200c}' if is_arabic(get_previous()) => !is_arabic(get_next()),
            '\u{200c}' | '\u{200d}' => canonical_combining_class(get_previous()) != VIRAMA || !uses_joiners(get_next()),
            '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{2800}' => {
                true
            }
            '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}' | '\u{e0100}'..='\u{e01ef}' => true,
            _ => matches!(
                get_general_category(c),
                Category::Control
                    | Category::Format
                    | Category::PrivateUse
                    | Category::Unassigned
                    | Category::LineSeparator
                    | Category::ParagraphSeparator
            ),
        };
        (c, is_invisible)
    })
}

/// `text` without terminal escape sequences, and with one space for each run of invisible characters.
pub fn flatten_to_line(text: &str) -> Cow<'_, str> {
    static ESCAPES: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:\x1b\[|\x{9b})[0-?]*[ -/]*[@-~]|\x1b\][^\x07]*\x07|\x1b[A-Za-z]").expect("a fixed pattern")
    });
    if is_printable_ascii(text) {
        return text.into();
    }
    let text = if text.contains(['\x1b', '\u{9b}']) { ESCAPES.replace_all(text, "") } else { text.into() };
    let (mut line, mut is_in_run) = (String::with_capacity(text.len()), false);
    for (c, is_invisible) in classify_invisible(&text) {
        if !(is_invisible && is_in_run) {
            line.push(if is_invisible { ' ' } else { c });
        }
        is_in_run = is_invisible;
    }
    line.into()
}

/// `name` in lower case and NFKC, without white space or invisible characters, and with `-` for every dash.
pub fn fold_name(name: &str) -> String {
    let normalized: String = name.nfkc().collect();
    let visible = classify_invisible(&normalized)
        .filter(|(c, is_invisible)| !is_invisible && !is_js_whitespace(*c))
        .map(|(c, _)| c);
    let with_ascii_dashes = visible.map(|c| if get_general_category(c) == Category::DashPunctuation { '-' } else { c });
    with_ascii_dashes.flat_map(char::to_lowercase).collect()
}
