//! Skill files in UTF-16 or UTF-32, which Gemini CLI detects by their byte order mark.

use std::sync::OnceLock;

use super::TUTORIAL;
use crate::fs::{AbsolutePath, AbsolutePathBuf, DirEntry, FileContents, FileSystem, FileType, FsError};
use crate::resolver::Context;
use crate::rules::{RuleId, rules};

rules! {
    FM_UTF16 = Observed("fm-utf16", TUTORIAL, "A `SKILL.md` may be in UTF-16 or UTF-32, if it has a byte order mark.");
}

/// A filesystem that converts such files to UTF-8 as they are read.
pub struct TranscodingFileSystem<'a> {
    context: Context<'a>,
    /// Set once a file was converted.
    pub applied_rule: OnceLock<RuleId>,
}

impl<'a> TranscodingFileSystem<'a> {
    pub fn new(context: Context<'a>) -> Self {
        Self { context, applied_rule: OnceLock::new() }
    }
}

impl FileSystem for TranscodingFileSystem<'_> {
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        self.context.fs.get_file_type(path)
    }

    fn list_directory(&self, directory: &AbsolutePath) -> Result<Vec<DirEntry>, FsError> {
        self.context.fs.list_directory(directory)
    }

    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        self.context.fs.canonicalize(path)
    }

    fn read_file(&self, path: &AbsolutePath, max_bytes: usize) -> Result<FileContents, FsError> {
        let contents = self.context.fs.read_file(path, max_bytes)?;
        let text = decode_wide_text(&contents.bytes).filter(|_| self.context.is_enabled(FM_UTF16));
        let Some(text) = text else { return Ok(contents) };
        self.applied_rule.get_or_init(|| FM_UTF16);
        let unread_size = contents.size.saturating_sub(contents.bytes.len() as u64);
        Ok(FileContents { size: text.len() as u64 + unread_size, bytes: text.into_bytes(), ..contents })
    }
}

fn decode_wide_text(bytes: &[u8]) -> Option<String> {
    let decode_utf32 = |bytes: &[u8], read_unit: fn([u8; 4]) -> u32| {
        let characters = bytes.as_chunks().0.iter().map(|unit| char::from_u32(read_unit(*unit)));
        characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    match bytes {
        [0xFF, 0xFE, 0, 0, rest @ ..] => Some(decode_utf32(rest, u32::from_le_bytes)),
        [0, 0, 0xFE, 0xFF, rest @ ..] => Some(decode_utf32(rest, u32::from_be_bytes)),
        [0xFF, 0xFE, rest @ ..] => Some(String::from_utf16le_lossy(rest)),
        [0xFE, 0xFF, rest @ ..] => Some(String::from_utf16be_lossy(rest)),
        _ => None,
    }
}
