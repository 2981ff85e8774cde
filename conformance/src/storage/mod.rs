//! Reads and writes the files that users keep: baselines, recordings, saved runs, reports and captures.

mod kind;
mod output_file;

use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use skillsim_model::fs::strip_bom;

pub use self::kind::FileKind;
pub use self::output_file::OutputFile;

const MAX_FILE_BYTES: u64 = 512 << 20;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("{}: not a regular file of at most {} MiB", path.display(), MAX_FILE_BYTES >> 20)]
    NotRegularFile { path: PathBuf },
    #[error("{}:{line}: the text is not UTF-8", path.display())]
    NotUtf8 { path: PathBuf, line: usize },
    #[error("{}:{line}: the file is truncated", path.display())]
    Truncated { path: PathBuf, line: usize },
    #[error("{}:{}: {cause}", path.display(), cause.line())]
    InvalidJson { path: PathBuf, cause: serde_json::Error },
    #[error("{}:1: this is not a skillsim {expected}", path.display())]
    MissingHeader { path: PathBuf, expected: String },
    #[error("{}:1: this is a {actual}, not a {expected}", path.display())]
    WrongKind { path: PathBuf, expected: String, actual: String },
    #[error("{}:1: this is {kind} format {actual}, and this skillsim reads format {expected}", path.display())]
    UnsupportedFormat { path: PathBuf, kind: String, expected: u32, actual: u32 },
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: this command also uses that file, as {}", path.display(), other_path.display())]
    PathInUse { path: PathBuf, other_path: PathBuf },
    #[error("cannot write {}: it exists and is not a {kind} file; delete it or choose another path", path.display())]
    WouldReplaceOtherKind { path: PathBuf, kind: FileKind },
}

/// The fields that identify a skillsim JSON file.
#[derive(Deserialize)]
struct Header {
    kind: Option<String>,
    format: Option<u32>,
    /// The clients that the file names and that skillsim does not ship.
    #[serde(default)]
    definitions: Vec<serde_json::Value>,
}

/// Reads `path` as UTF-8. A special file, or one larger than `MAX_FILE_BYTES`, is rejected without being opened.
pub fn read_text(path: &Path) -> Result<String, StoreError> {
    let to_read_error = |cause| StoreError::Read { path: path.into(), cause };
    let metadata = path.metadata().map_err(to_read_error)?;
    if !metadata.is_file() || metadata.len() > MAX_FILE_BYTES {
        return Err(StoreError::NotRegularFile { path: path.into() });
    }
    String::from_utf8(std::fs::read(path).map_err(to_read_error)?).map_err(|error| {
        let line = error.as_bytes()[..error.utf8_error().valid_up_to()].split(|byte| *byte == b'\n').count();
        StoreError::NotUtf8 { path: path.into(), line }
    })
}

/// Reads the JSON file at `path`, whose header must have the given `kind` and `format`.
pub fn read<T: DeserializeOwned>(path: &Path, kind: &str, format: u32) -> Result<T, StoreError> {
    let text = read_text(path)?;
    let to_parse_error = |cause: serde_json::Error| match cause.is_eof() {
        true => StoreError::Truncated { path: path.into(), line: cause.line().max(1) },
        false => StoreError::InvalidJson { path: path.into(), cause },
    };
    match serde_json::from_str(strip_bom(&text)).map_err(to_parse_error)? {
        Header { kind: Some(actual), .. } if actual != kind => {
            Err(StoreError::WrongKind { path: path.into(), expected: kind.into(), actual })
        }
        Header { kind: Some(kind), format: Some(actual), .. } if actual != format => {
            Err(StoreError::UnsupportedFormat { path: path.into(), kind, expected: format, actual })
        }
        Header { kind: Some(_), format: Some(_), definitions } => {
            definitions.into_iter().try_for_each(crate::definition::register_stored).map_err(to_parse_error)?;
            serde_json::from_str(strip_bom(&text)).map_err(to_parse_error)
        }
        _ => Err(StoreError::MissingHeader { path: path.into(), expected: kind.into() }),
    }
}

/// Formats `value` as indented JSON with a final newline.
pub fn format_json(value: &impl serde::Serialize) -> String {
    format!("{:#}\n", serde_json::json!(value))
}
