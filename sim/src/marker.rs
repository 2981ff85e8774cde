//! Markers: tokens inserted into a fixture's files, so that an observation tells which copy loaded whatever a
//! client's wording.

use std::fmt;

/// Which part of a file a marker stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkerKind {
    /// The description.
    Description,
    /// The start of the body.
    Body,
    /// The end of the body, to tell whether it was cut.
    End,
    /// An instruction file.
    Instructions,
}

impl MarkerKind {
    pub const ALL: [Self; 4] = [Self::Description, Self::Body, Self::End, Self::Instructions];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Description => "about",
            Self::Body => "body",
            Self::End => "end",
            Self::Instructions => "note",
        }
    }
}

const DIGIT_COUNT: usize = 8;

/// A marker, written as in `body-3fa9c201`. Its length does not depend on the file, so neither do budgets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker {
    pub kind: MarkerKind,
    pub file_id: u32,
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:0DIGIT_COUNT$x}", self.kind.as_str(), self.file_id)
    }
}

/// FNV-1a. Stored traces depend on it, so it cannot be a hash that may change with a library.
pub fn compute_stable_hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3))
}

/// The markers in `text`, each with the range that it takes up.
pub fn find_markers(text: &str) -> impl Iterator<Item = (Marker, std::ops::Range<usize>)> {
    text.match_indices('-').filter_map(|(dash, _)| {
        let part = MarkerKind::ALL.into_iter().find(|part| text[..dash].ends_with(part.as_str()))?;
        let digits = text.get(dash + 1..dash + 1 + DIGIT_COUNT).filter(|digits| !digits.starts_with('+'))?;
        let file = u32::from_str_radix(digits, 16).ok()?;
        Some((Marker { kind: part, file_id: file }, dash - part.as_str().len()..dash + 1 + DIGIT_COUNT))
    })
}

/// Whether `text` has a marker of this part.
pub fn contains_marker(text: &str, part: MarkerKind) -> bool {
    find_markers(text).any(|(marker, _)| marker.kind == part)
}
