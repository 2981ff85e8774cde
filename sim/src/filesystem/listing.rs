//! A host directory's entries, as an index that replaces a system call for each name that a client probes.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use skillsim_model::fs::{DirEntry, FileType, FsError};
use skillsim_model::{AbsolutePath, FileSystem};

use super::OsFs;

/// A longer listing is searched through a hash map.
const MAX_LINEAR_SEARCH_LENGTH: usize = 32;

pub(super) struct Listing {
    pub entries: Vec<DirEntry>,
    /// Whether the entries show what a lookup finds. They do not without search permission, or on Windows, where a
    /// file has further names. A name that is not ASCII may fold to an ASCII one.
    is_authoritative: bool,
    /// By lowercase name, the index of one such entry.
    indices: OnceLock<FxHashMap<String, usize>>,
}

impl Listing {
    pub fn read_directory(directory: &AbsolutePath) -> Result<Self, FsError> {
        // Resolving `.` takes search permission.
        let (entries, is_searchable) = match OsFs.list_directory(&directory.join(".")) {
            Err(FsError::Unreadable) => (OsFs.list_directory(directory)?, false),
            entries => (entries?, true),
        };
        let is_authoritative = cfg!(unix) && is_searchable && entries.iter().all(|entry| entry.name.is_ascii());
        Ok(Self { entries, is_authoritative, indices: OnceLock::new() })
    }

    /// `Some(None)` if `name` does not exist. `None` if only the filesystem can tell, as for a symlink or another case.
    pub fn find_type(&self, name: &str) -> Option<Option<FileType>> {
        if !self.is_authoritative || !name.is_ascii() || ["", ".", ".."].contains(&name) {
            return None;
        }
        let entry = if self.entries.len() <= MAX_LINEAR_SEARCH_LENGTH {
            self.entries.iter().find(|entry| entry.name.eq_ignore_ascii_case(name))
        } else {
            let build_indices = || self.entries.iter().map(|entry| entry.name.to_ascii_lowercase()).zip(0..).collect();
            self.indices.get_or_init(build_indices).get(&name.to_ascii_lowercase()).map(|index| &self.entries[*index])
        };
        match entry {
            None => Some(None),
            Some(entry) => {
                (entry.name == name && entry.file_type != FileType::Symlink).then_some(Some(entry.file_type))
            }
        }
    }
}
