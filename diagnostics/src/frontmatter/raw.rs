//! Frontmatter as written, line by line, independent of any client's parser.

use skillsim_model::discovery::decode_text;
use skillsim_model::fs::strip_bom;
use skillsim_model::parse::document;
use skillsim_model::{AbsolutePath, FileSystem};

pub(super) const FENCE: &str = "---";
/// Most frontmatter ends within this many bytes.
const INITIAL_BYTES: usize = 1 << 10;

/// The start of a file, decoded. Line numbers count from 1.
pub(crate) struct RawFrontmatter {
    text: String,
    pub unusual_encoding: Option<UnusualEncoding>,
    /// The first bytes of the file are the opening fence.
    pub starts_with_fence: bool,
}

/// A way to save a file that editors display correctly and that few clients read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnusualEncoding {
    Utf16,
    CarriageReturns,
}

/// A line that starts a top-level entry.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RawEntry<'a> {
    pub line: usize,
    pub key: &'a str,
    pub value: &'a str,
}

impl RawEntry<'_> {
    pub fn is_true(&self) -> bool {
        let value = self.value.split('#').next().unwrap_or_default();
        value.trim_matches([' ', '"', '\'']).eq_ignore_ascii_case("true")
    }
}

/// The key and value of an unindented `line` of the form `key: value`.
pub(crate) fn parse_entry(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    let key = key.trim_end().trim_matches(['"', '\'']);
    let is_key = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    is_key.then(|| (key, value.trim()))
}

impl RawFrontmatter {
    pub fn read_file(fs: &dyn FileSystem, path: &AbsolutePath) -> Option<Self> {
        let start = fs.read_file(path, INITIAL_BYTES).ok()?;
        let raw = Self::from_bytes(&start.bytes);
        if start.is_complete() || raw.list_lines().count() + 3 < raw.text.trim_start().lines().count() {
            return Some(raw);
        }
        Some(Self::from_bytes(&fs.read_file(path, document::MAX_BYTES).ok()?.bytes))
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let decode_utf16 = |to_unit: fn([u8; 2]) -> u16| {
            String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(to_unit)))
        };
        let (text, mut unusual_encoding) = match bytes {
            [0xff, 0xfe, ..] | [b'-', 0, ..] => (decode_utf16(u16::from_le_bytes), Some(UnusualEncoding::Utf16)),
            [0xfe, 0xff, ..] | [0, b'-', ..] => (decode_utf16(u16::from_be_bytes), Some(UnusualEncoding::Utf16)),
            _ => (decode_text(bytes).into_owned(), None),
        };
        let mut text = strip_bom(&text).to_owned();
        if text.starts_with("---\r") && !text.starts_with("---\r\n") {
            text = text.replace('\r', "\n");
            unusual_encoding.get_or_insert(UnusualEncoding::CarriageReturns);
        }
        Self { text, unusual_encoding, starts_with_fence: bytes.starts_with(FENCE.as_bytes()) }
    }

    pub fn get_line(&self, number: usize) -> &str {
        self.text.lines().nth(number.saturating_sub(1)).unwrap_or_default()
    }

    /// The numbered lines after the opening fence, up to the closing fence or the end.
    pub fn list_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let mut lines = (1..).zip(self.text.lines()).skip_while(|(_, line)| line.trim().is_empty());
        let has_fence = lines.next().is_some_and(|(_, line)| line.trim() == FENCE);
        lines.take_while(move |(_, line)| has_fence && line.trim_end() != FENCE)
    }

    pub fn list_entries(&self) -> impl Iterator<Item = RawEntry<'_>> {
        self.list_lines().filter_map(|(line, text)| parse_entry(text).map(|(key, value)| RawEntry { line, key, value }))
    }

    pub fn find_entry(&self, key: &str) -> Option<RawEntry<'_>> {
        self.list_entries().find(|entry| entry.key == key)
    }

    /// The entry `disable-model-invocation: true`, whether or not a client reads it.
    pub fn find_guard(&self) -> Option<RawEntry<'_>> {
        self.list_entries().filter(|entry| entry.key == super::GUARD_KEY).last().filter(RawEntry::is_true)
    }

    /// If a few lines of text, such as a comment, precede a fenced block with a `description`: the line of its opening
    /// fence, and the file with those lines blank.
    pub fn find_late_frontmatter(&self) -> Option<(usize, Self)> {
        const MAX_PRECEDING_LINES: usize = 10;
        let mut preceding_lines =
            self.text.lines().take(MAX_PRECEDING_LINES).take_while(|line| !line.starts_with("```"));
        let index = preceding_lines.position(|line| line.trim_end() == FENCE)?;
        let lines = self.text.lines().enumerate().map(|(other, line)| if other < index { "" } else { line });
        let late =
            Self { text: lines.collect::<Vec<_>>().join("\n"), unusual_encoding: None, starts_with_fence: false };
        late.find_entry("description").is_some().then_some((index + 1, late))
    }
}
