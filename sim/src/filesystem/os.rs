//! The host filesystem, read-only.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::time::UNIX_EPOCH;

use skillsim_model::fs::{DirEntry, FileContents, FileType, FsError};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

#[derive(Clone, Copy, Debug)]
pub struct OsFs;

impl FileSystem for OsFs {
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        fs::metadata(path.as_str()).ok().map(|metadata| to_file_type(metadata.file_type()))
    }

    fn list_directory(&self, directory: &AbsolutePath) -> Result<Vec<DirEntry>, FsError> {
        let entry = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().unwrap_or_else(|name| name.to_string_lossy().into_owned());
            Some(DirEntry { name, file_type: to_file_type(entry.file_type().ok()?) })
        };
        Ok(fs::read_dir(directory.as_str()).map_err(to_fs_error)?.map_while(Result::ok).filter_map(entry).collect())
    }

    fn read_file(&self, path: &AbsolutePath, limit: usize) -> Result<FileContents, FsError> {
        let (file, is_symlink) = open_file(path)?;
        let metadata = file.metadata().map_err(to_fs_error)?;
        if !metadata.is_file() {
            return Err(FsError::NotAFile);
        }
        let read_length = metadata.len().min(limit as u64);
        let mut bytes = Vec::with_capacity(read_length as usize);
        file.take(read_length).read_to_end(&mut bytes).map_err(to_fs_error)?;
        // A file that shrank while it was read ends where the reading did.
        let size = if (bytes.len() as u64) < read_length { bytes.len() as u64 } else { metadata.len() };
        Ok(FileContents { bytes, size, is_symlink })
    }

    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        Some(convert_native_path(&fs::canonicalize(path.as_str()).ok()?))
    }

    fn get_modification_time(&self, path: &AbsolutePath) -> u64 {
        let time = fs::metadata(path.as_str()).and_then(|metadata| metadata.modified()).unwrap_or(UNIX_EPOCH);
        time.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
    }
}

/// Converts an absolute path of the host, without its `.` and `..` components and with U+FFFD for invalid UTF-8.
pub fn convert_native_path(path: &Path) -> AbsolutePathBuf {
    AbsolutePath::root().resolve(&dunce::simplified(path).to_string_lossy()).unwrap_or_default()
}

/// Returns the open file, and whether `path` is a symlink.
#[cfg(unix)]
fn open_file(path: &str) -> Result<(File, bool), FsError> {
    use rustix::fs::{Mode, OFlags};
    use rustix::io::Errno;

    // Without NONBLOCK, opening a pipe waits for a writer.
    let flags = OFlags::RDONLY | OFlags::CLOEXEC | OFlags::NONBLOCK | OFlags::NOCTTY;
    let open = |flags| rustix::fs::open(path, flags, Mode::empty());
    let (opened, is_symlink) = match open(flags | OFlags::NOFOLLOW) {
        Err(Errno::LOOP) => (open(flags), true),
        opened => (opened, false),
    };
    match opened {
        Ok(handle) => Ok((handle.into(), is_symlink)),
        Err(Errno::NXIO) => Err(FsError::NotAFile),
        Err(errno) => Err(to_fs_error(errno.into())),
    }
}

#[cfg(not(unix))]
fn open_file(path: &str) -> Result<(File, bool), FsError> {
    let path = Path::new(path);
    let file = File::open(path).map_err(|error| if path.is_dir() { FsError::NotAFile } else { to_fs_error(error) })?;
    Ok((file, path.is_symlink()))
}

fn to_file_type(file_type: fs::FileType) -> FileType {
    match file_type {
        _ if file_type.is_file() => FileType::File,
        _ if file_type.is_dir() => FileType::Directory,
        _ if file_type.is_symlink() => FileType::Symlink,
        _ => FileType::Special,
    }
}

fn to_fs_error(error: io::Error) -> FsError {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => FsError::NotFound,
        _ => FsError::Unreadable,
    }
}
