//! The walk's directory access through the standard library, for every platform except Linux.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Backend;

pub struct PortableBackend;

impl Backend for PortableBackend {
    type Handle = PathBuf;

    fn open_root(path: &str, _target_names: &[&str]) -> io::Result<(Self, PathBuf)> {
        fs::read_dir(path).map(|_| (Self, path.into()))
    }

    fn list_directory(
        base_handle: &PathBuf,
        relative_path: &Path,
        mut callback: impl FnMut(&OsStr, bool),
    ) -> io::Result<PathBuf> {
        let path = base_handle.join(relative_path);
        for entry in fs::read_dir(&path)? {
            let entry = entry?;
            callback(&entry.file_name(), entry.file_type().is_ok_and(|file_type| file_type.is_dir()));
        }
        Ok(path)
    }

    fn is_skippable_leaf(&self, _base_handle: &PathBuf, _relative_path: &Path) -> bool {
        false
    }
}
