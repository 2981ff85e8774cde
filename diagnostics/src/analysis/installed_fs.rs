//! A filesystem with a virtual home directory, in which one plugin of the repository appears to be installed.

use skillsim_model::fs::{DirEntry, FileContents, FileType, FsError};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

use crate::layout::get_first_component;

/// By convention, this directory exists on no system.
pub const ABSENT_DIRECTORY: &str = "/nonexistent";

pub(super) struct InstalledFileSystem<'a> {
    pub fs: &'a dyn FileSystem,
    /// Each path with its text. Below [`ABSENT_DIRECTORY`], their ancestors exist too.
    pub files: Vec<(AbsolutePathBuf, String)>,
    /// A directory below [`ABSENT_DIRECTORY`], and the real directory whose contents it has.
    pub mount: Option<(AbsolutePathBuf, &'a AbsolutePath)>,
}

impl InstalledFileSystem<'_> {
    /// `path`, or its real path if it is in the mount.
    pub fn to_real_path(&self, path: &AbsolutePath) -> AbsolutePathBuf {
        match &self.mount {
            Some((mount, target)) if path == mount => AbsolutePathBuf::from(*target),
            Some((mount, target)) => path.strip_directory(mount).map_or(path.to_owned(), |rest| target.join(rest)),
            None => path.to_owned(),
        }
    }

    fn find_file(&self, path: &AbsolutePath) -> Option<&str> {
        self.files.iter().find(|(file, _)| *file == path).map(|(_, text)| text.as_str())
    }

    /// The entries of `directory`, if it is virtual.
    fn list_virtual_entries(&self, directory: &AbsolutePath) -> Option<Vec<DirEntry>> {
        directory.is_within(AbsolutePath::new(ABSENT_DIRECTORY)).then_some(())?;
        let paths = self.files.iter().map(|(path, _)| path).chain(self.mount.iter().map(|(path, _)| path));
        let mut names: Vec<_> =
            paths.filter_map(|path| path.strip_directory(directory)).map(get_first_component).collect();
        names.sort_unstable();
        names.dedup();
        let create_entry = |name: &str| {
            let is_file = self.find_file(&directory.join(name)).is_some();
            DirEntry { name: name.to_owned(), file_type: if is_file { FileType::File } else { FileType::Directory } }
        };
        (!names.is_empty()).then(|| names.into_iter().map(create_entry).collect())
    }
}

impl FileSystem for InstalledFileSystem<'_> {
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        let file = self.find_file(path).map(|_| FileType::File);
        file.or_else(|| self.list_virtual_entries(path).map(|_| FileType::Directory))
            .or_else(|| self.fs.get_file_type(&self.to_real_path(path)))
    }

    fn list_directory(&self, directory: &AbsolutePath) -> Result<Vec<DirEntry>, FsError> {
        self.list_virtual_entries(directory).map_or_else(|| self.fs.list_directory(&self.to_real_path(directory)), Ok)
    }

    fn read_file(&self, path: &AbsolutePath, max_bytes: usize) -> Result<FileContents, FsError> {
        let Some(text) = self.find_file(path) else { return self.fs.read_file(&self.to_real_path(path), max_bytes) };
        Ok(FileContents { bytes: text.bytes().take(max_bytes).collect(), size: text.len() as u64, is_symlink: false })
    }

    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        let is_virtual = self.find_file(path).is_some() || self.list_virtual_entries(path).is_some();
        if is_virtual { Some(path.to_owned()) } else { self.fs.canonicalize(&self.to_real_path(path)) }
    }
}
