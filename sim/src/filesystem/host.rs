//! A user's files, on disk or in a git revision.

use skillsim_model::fs::FileType;
use skillsim_model::types::SKILL_FILE;
use skillsim_model::{AbsolutePath, FileSystem};

use super::OsFs;
use crate::walk::{self, IgnorePolicy, WalkOptions, WalkResult};

/// What copying a tree needs, beyond what the model reads.
pub trait HostFs: FileSystem {
    /// Like [`FileSystem::get_file_type`], without following a symlink in the last component.
    fn get_entry_type(&self, path: &AbsolutePath) -> Option<FileType>;

    /// The skill files below `top`, and the directories that contain one of `names`.
    fn find_names(&self, top: &AbsolutePath, names: &[&str]) -> WalkResult;
}

impl HostFs for OsFs {
    fn get_entry_type(&self, path: &AbsolutePath) -> Option<FileType> {
        let is_symlink = std::fs::symlink_metadata(path.as_str()).ok()?.is_symlink();
        if is_symlink { Some(FileType::Symlink) } else { self.get_file_type(path) }
    }

    fn find_names(&self, top: &AbsolutePath, names: &[&str]) -> WalkResult {
        let linked_names = &[names, &[SKILL_FILE]].concat();
        walk::walk(WalkOptions { root: top, names, linked_names, ignored: IgnorePolicy::Enter })
    }
}
