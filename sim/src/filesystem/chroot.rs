//! One directory of the host filesystem, as `/`.

use skillsim_model::fs::{DirEntry, FileContents, FileType, FsError};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

use super::OsFs;

/// The directory's path has no symlink in it, and no symlink inside it leads out.
pub struct ChrootFs<'r>(pub &'r str);

impl ChrootFs<'_> {
    fn to_host_path(&self, path: &AbsolutePath) -> AbsolutePathBuf {
        AbsolutePath::new(&format!("{}{path}", self.0)).to_owned()
    }
}

impl FileSystem for ChrootFs<'_> {
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        OsFs.get_file_type(&self.to_host_path(path))
    }

    fn list_directory(&self, dir: &AbsolutePath) -> Result<Vec<DirEntry>, FsError> {
        OsFs.list_directory(&self.to_host_path(dir))
    }

    fn read_file(&self, path: &AbsolutePath, limit: usize) -> Result<FileContents, FsError> {
        OsFs.read_file(&self.to_host_path(path), limit)
    }

    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        AbsolutePath::root().resolve(OsFs.canonicalize(&self.to_host_path(path))?.strip_prefix(self.0)?)
    }

    fn get_modification_time(&self, path: &AbsolutePath) -> u64 {
        OsFs.get_modification_time(&self.to_host_path(path))
    }
}
