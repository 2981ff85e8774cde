//! File contents with `{{…}}` placeholders.

use crate::filesystem::FixtureContext;
use crate::marker::{Marker, MarkerKind};

/// What `{{pad N}}` repeats.
pub const FILLER: char = 'z';
const MAX_PADDED_BYTES: usize = 16 << 20;
const MILLISECONDS_PER_DAY: u64 = 86_400_000;

/// Each variant has the text between the placeholder's braces.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TemplateError {
    #[error("`{{{{{0}}}}}` needs a number")]
    InvalidNumber(String),
    #[error("`{{{{{0}}}}}` exceeds the limit of {limit} MiB for one file", limit = MAX_PADDED_BYTES >> 20)]
    TooLarge(String),
}

/// Contents in which only the placeholders that depend on an [`Anchor`] are still open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Template {
    bytes: Vec<u8>,
    placeholders: Vec<(usize, Placeholder)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Placeholder {
    Root,
    DaysAgo(u64),
}

impl Template {
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Self {
        Self { bytes: bytes.into(), placeholders: Vec::new() }
    }

    /// Reads `text`, giving its markers the number `file`. Braces that spell no placeholder are ordinary text.
    pub fn parse(text: &str, file: u32) -> Result<Self, TemplateError> {
        let mut template = Self::from_bytes(Vec::with_capacity(text.len() + 16));
        let mut rest = text;
        while let Some(open) = rest.find("{{") {
            template.bytes.extend(rest[..open].bytes());
            rest = &rest[open..];
            match rest.as_bytes()[2..].iter().take(32).position(|byte| *byte == b'}') {
                Some(length)
                    if rest[2 + length..].starts_with("}}")
                        && template.expand_placeholder(&rest[2..2 + length], file)? =>
                {
                    rest = &rest[length + 4..];
                }
                _ => {
                    template.bytes.push(b'{');
                    rest = &rest[1..];
                }
            }
        }
        template.bytes.extend(rest.bytes());
        Ok(template)
    }

    fn expand_placeholder(&mut self, placeholder: &str, file: u32) -> Result<bool, TemplateError> {
        let bad_number = |_| TemplateError::InvalidNumber(placeholder.to_owned());
        match placeholder.split_once(' ').unwrap_or((placeholder, "")) {
            ("root", "") => self.placeholders.push((self.bytes.len(), Placeholder::Root)),
            ("days-ago", days) => {
                self.placeholders.push((self.bytes.len(), Placeholder::DaysAgo(days.parse().map_err(bad_number)?)))
            }
            ("byte", hex) => self.bytes.push(u8::from_str_radix(hex, 16).map_err(bad_number)?),
            ("pad", count) => {
                let length = self.bytes.len().saturating_add(count.parse().map_err(bad_number)?);
                if length > MAX_PADDED_BYTES {
                    return Err(TemplateError::TooLarge(placeholder.to_owned()));
                }
                self.bytes.resize(length, FILLER as u8);
            }
            (keyword, argument) => match MarkerKind::ALL.into_iter().find(|part| part.as_str() == keyword) {
                Some(part) if argument.is_empty() => {
                    self.bytes.extend(Marker { kind: part, file_id: file }.to_string().bytes())
                }
                _ => return Ok(false),
            },
        }
        Ok(true)
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn render_bytes(&self, context: &FixtureContext) -> Vec<u8> {
        let (mut filled, mut copied) = (Vec::with_capacity(self.bytes.len()), 0);
        for &(offset, deferred) in &self.placeholders {
            filled.extend(&self.bytes[copied..offset]);
            copied = offset;
            match deferred {
                Placeholder::Root => filled.extend(context.root.bytes()),
                Placeholder::DaysAgo(days) => filled
                    .extend(context.now.saturating_sub(days.saturating_mul(MILLISECONDS_PER_DAY)).to_string().bytes()),
            }
        }
        filled.extend(&self.bytes[copied..]);
        filled
    }

    pub fn render_text(&self, context: &FixtureContext) -> String {
        String::from_utf8_lossy(&self.render_bytes(context)).into_owned()
    }
}
