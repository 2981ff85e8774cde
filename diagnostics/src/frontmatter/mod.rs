//! Locating a frontmatter error in its file, and working out which keys it costs.

mod keys;
pub(crate) mod raw;

use std::fmt;

pub(crate) use keys::list_misspelled_keys;
pub(crate) use raw::RawFrontmatter;
pub use raw::UnusualEncoding;
use skillsim_model::AbsolutePath;
use skillsim_model::types::{FenceError, FrontmatterError, SkipReason};

use crate::cause::Cause;
use crate::context::Context;
use crate::location::SourceLocation;
use crate::status::{FileStatus, LoadStatus};

/// The key that keeps the LLM from invoking a skill by itself.
pub(crate) const GUARD_KEY: &str = "disable-model-invocation";
const NO_FRONTMATTER: FrontmatterError = FrontmatterError::Fence(FenceError::NoOpening);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiagnosticCause {
    Error(FrontmatterError),
    /// `---` inside a value closed the frontmatter.
    MidLineFence,
    Encoding(UnusualEncoding),
    TextBeforeFence,
}

/// Displays as the cause and its effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FrontmatterDiagnostic {
    pub cause: DiagnosticCause,
    /// Counted from 1.
    pub line: usize,
    pub line_text: String,
    /// The client recovers the fields.
    pub is_repaired: bool,
    /// The keys of a loaded skill that have no effect.
    pub lost_keys: Vec<String>,
    /// `lost_keys` includes a `disable-model-invocation: true` that the client would have honoured.
    pub is_guard_lost: bool,
}

/// The frontmatter error of `file`, if it has one. The file is read again only if it has one or lacks a description.
pub(crate) fn diagnose_frontmatter(context: &Context, file: &FileStatus) -> Option<FrontmatterDiagnostic> {
    let definition = file.definition();
    let (error, is_repaired) = match (&file.status, definition.and_then(|skill| skill.frontmatter.issue.as_ref())) {
        (LoadStatus::Skipped(SkipReason::InvalidFrontmatter(error)), _) => (Some(error), false),
        (_, issue) => (issue.map(|issue| &issue.error), issue.is_some_and(|issue| issue.is_repaired)),
    };
    let has_mid_line_fence =
        definition.zip(context.client.mid_line_fence_rule).is_some_and(|(skill, rule)| skill.rules.contains(rule));
    let lacks_description = definition.is_some_and(|skill| !skill.frontmatter.has_description);
    if error.is_none() && !has_mid_line_fence && !lacks_description {
        return None;
    }
    let mut raw = RawFrontmatter::read_file(context.fs, &file.path)?;
    let is_unread = match error {
        Some(error) => matches!(error, FrontmatterError::Fence(_) | FrontmatterError::NotUtf8) || lacks_description,
        None => lacks_description && raw.find_entry("description").is_some(),
    };
    let has_no_fence = raw.list_lines().next().is_none() && !raw.starts_with_fence;
    let (cause, line, is_repaired, first_lost_line) = match (error, raw.unusual_encoding) {
        (_, Some(encoding)) if is_unread => (DiagnosticCause::Encoding(encoding), 1, false, 0),
        _ if has_no_fence && let Some((line, late_frontmatter)) = raw.find_late_frontmatter() => {
            raw = late_frontmatter;
            (DiagnosticCause::TextBeforeFence, line, false, 0)
        }
        _ if has_mid_line_fence => {
            let (line, _) = raw.list_lines().find(|(_, text)| text.contains(raw::FENCE))?;
            let is_unparsed = error.is_some() && !is_repaired;
            (DiagnosticCause::MidLineFence, line, false, if is_unparsed { 0 } else { line + 1 })
        }
        (Some(error), _) => (DiagnosticCause::Error(error.clone()), locate_error(&raw, error), is_repaired, 0),
        // A command file needs no frontmatter.
        (None, _) if has_no_fence && definition?.directory().is_some() => {
            (DiagnosticCause::Error(NO_FRONTMATTER), 1, false, 0)
        }
        (None, _) => return None,
    };
    let can_lose_keys = definition.is_some() && !is_repaired;
    let lost_entries: Vec<_> =
        raw.list_entries().filter(|entry| can_lose_keys && entry.line >= first_lost_line).collect();
    let is_guard_lost = context.client.honors_model_flag
        && definition.is_some_and(|skill| !skill.frontmatter.disables_model)
        && lost_entries.iter().any(|entry| entry.key == GUARD_KEY && entry.is_true());
    let lost_keys = lost_entries.iter().map(|entry| entry.key.to_owned()).collect();
    let line_text = raw.get_line(line).to_owned();
    Some(FrontmatterDiagnostic { cause, line, line_text, is_repaired, lost_keys, is_guard_lost })
}

/// The line of `error`: the last one that sets its key, or else the one that the parser reported, or else the first.
fn locate_error(raw: &RawFrontmatter, error: &FrontmatterError) -> usize {
    let (key, fallback_line) = match error {
        FrontmatterError::Yaml { line, .. } => return *line,
        FrontmatterError::DuplicateKey { line, key } => (key.as_str(), *line),
        FrontmatterError::UnknownKey { key } => (key.as_str(), 1),
        FrontmatterError::MissingField { key }
        | FrontmatterError::InvalidValue { key, .. }
        | FrontmatterError::TooLong { key, .. } => (*key, 1),
        _ => return 1,
    };
    raw.list_entries().filter(|entry| entry.key == key).last().map_or(fallback_line, |entry| entry.line)
}

impl FrontmatterDiagnostic {
    /// `path` is the file that this diagnostic is about.
    pub(crate) fn to_cause(&self, path: &AbsolutePath) -> Cause {
        let suggested_fix = (!self.is_repaired).then(|| self.suggest_fix().into());
        Cause {
            message: self.to_string().into(),
            location: Some(SourceLocation::from_line(path, self.line)),
            suggested_fix,
        }
    }

    pub(crate) fn is_frontmatter_absent(&self) -> bool {
        self.cause == DiagnosticCause::Error(NO_FRONTMATTER) && self.lost_keys.is_empty()
    }

    fn suggest_fix(&self) -> String {
        let line = self.line;
        let error = match &self.cause {
            DiagnosticCause::MidLineFence => return format!("Remove the `---` from line {line}."),
            DiagnosticCause::Encoding(UnusualEncoding::Utf16) => return "Save the file as UTF-8.".into(),
            DiagnosticCause::Encoding(_) => return "Save the file with LF or CRLF line endings.".into(),
            DiagnosticCause::TextBeforeFence => {
                return format!("Move the text above line {line} to below the frontmatter.");
            }
            DiagnosticCause::Error(error) => error,
        };
        let is_unquoted = |value: &str| !value.is_empty() && !value.starts_with(['"', '\'', '|', '>']);
        match (error, raw::parse_entry(&self.line_text)) {
            (FrontmatterError::NotUtf8, _) => "Save the file as UTF-8.".into(),
            (FrontmatterError::Fence(FenceError::ByteOrderMark), _) => {
                "Save the file as UTF-8 without a byte order mark.".into()
            }
            (FrontmatterError::Fence(_), _) => {
                "Start the file with a line of `---`, then `name` and `description`, then another line of `---`.".into()
            }
            (FrontmatterError::RepairNotRepeated, _) => {
                "Put each frontmatter value that contains a colon in quotes.".into()
            }
            (FrontmatterError::Yaml { .. }, Some((key, value))) if is_unquoted(value) => {
                format!("Put the value of `{key}` on line {line} in quotes.")
            }
            (FrontmatterError::Yaml { .. }, _) => format!("Correct the YAML at line {line}, or just above it."),
            (FrontmatterError::DuplicateKey { key, .. } | FrontmatterError::UnknownKey { key }, _) => {
                format!("Remove `{key}` from line {line}.")
            }
            (_, Some((key, _))) => format!("Correct `{key}` on line {line}."),
            (FrontmatterError::MissingField { key } | FrontmatterError::InvalidValue { key, .. }, None) => {
                format!("Set a valid `{key}` in the frontmatter.")
            }
            _ => "Shorten the frontmatter.".into(),
        }
    }
}

impl fmt::Display for FrontmatterDiagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.cause {
            DiagnosticCause::MidLineFence => {
                write!(formatter, "`---` closes the frontmatter, even in the middle of a line")
            }
            DiagnosticCause::Encoding(UnusualEncoding::Utf16) => {
                write!(formatter, "the file is encoded in UTF-16, so the client finds no frontmatter")
            }
            DiagnosticCause::Encoding(UnusualEncoding::CarriageReturns) => {
                write!(formatter, "the lines end in CR alone, so the client finds no frontmatter")
            }
            DiagnosticCause::TextBeforeFence => {
                write!(formatter, "text precedes the opening `---`, so the client finds no frontmatter")
            }
            DiagnosticCause::Error(FrontmatterError::Yaml { message, .. }) => {
                write!(formatter, "the frontmatter is not valid YAML ({message})")
            }
            DiagnosticCause::Error(FrontmatterError::DuplicateKey { key, .. }) => {
                write!(formatter, "the frontmatter sets `{key}` twice")
            }
            DiagnosticCause::Error(error) => write!(formatter, "{error}"),
        }?;
        if self.is_repaired {
            formatter.write_str(", but this client repairs it")?;
        }
        if !self.lost_keys.is_empty() {
            write!(formatter, ". Lost: `{}`", self.lost_keys.join("`, `"))?;
        }
        if self.is_guard_lost {
            formatter.write_str(", so the model may invoke the skill automatically")?;
        }
        Ok(())
    }
}
