//! The read-only filesystem interface, which is the model's only input besides launch options and events.

pub mod glob;
mod path;

pub use path::{AbsolutePath, AbsolutePathBuf, get_file_name, list_prefixes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    File,
    Directory,
    Symlink,
    /// A pipe, socket or device.
    Special,
}

/// One entry of a directory. For a symlink, `file_type` is [`FileType::Symlink`], not the type of its target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DirEntry {
    pub name: String,
    pub file_type: FileType,
}

/// A prefix of a file's bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileContents {
    pub bytes: Vec<u8>,
    /// The size of the whole file.
    pub size: u64,
    /// The last component of the path was a symlink.
    pub is_symlink: bool,
}

impl FileContents {
    pub fn is_complete(&self) -> bool {
        self.bytes.len() as u64 >= self.size
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FsError {
    /// Includes a dangling symlink in any component.
    #[error("the path does not exist")]
    NotFound,
    #[error("the path is not a regular file")]
    NotAFile,
    /// Includes a symlink loop.
    #[error("the path cannot be read")]
    Unreadable,
}

/// A read-only filesystem. Every method follows symlinks.
pub trait FileSystem: Sync {
    /// Never [`FileType::Symlink`].
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType>;

    /// The entries of `directory`, in any order.
    fn list_directory(&self, directory: &AbsolutePath) -> Result<Vec<DirEntry>, FsError>;

    /// The first `max_bytes` of a regular file. Must not block on a pipe or device.
    fn read_file(&self, path: &AbsolutePath, max_bytes: usize) -> Result<FileContents, FsError>;

    /// `path` with every symlink resolved, or `None` if it does not exist.
    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf>;

    /// A hint that many paths in `directory` will be probed, so that one listing is cheaper.
    fn prefetch_directory(&self, _directory: &AbsolutePath) {}

    /// A number that is higher for a file that was modified later.
    fn get_modification_time(&self, _path: &AbsolutePath) -> u64 {
        0
    }
}

/// The largest settings, manifest or ignore file that the model reads.
pub const MAX_CONFIG_BYTES: usize = 64 << 20;
/// The first read of such a file, which also gives its size.
const INITIAL_CONFIG_BYTES: usize = 256 << 10;

impl dyn FileSystem + '_ {
    pub fn exists(&self, path: &AbsolutePath) -> bool {
        self.get_file_type(path).is_some()
    }

    pub fn is_directory(&self, path: &AbsolutePath) -> bool {
        self.get_file_type(path) == Some(FileType::Directory)
    }

    /// A file of at most [`MAX_CONFIG_BYTES`] as text, without a byte order mark.
    pub fn read_text(&self, path: &AbsolutePath) -> Option<String> {
        let mut contents = self.read_file(path, INITIAL_CONFIG_BYTES).ok()?;
        if !contents.is_complete() && contents.size <= MAX_CONFIG_BYTES as u64 {
            contents = self.read_file(path, MAX_CONFIG_BYTES).ok()?;
        }
        contents.is_complete().then(|| strip_bom(&String::from_utf8_lossy(&contents.bytes)).to_owned())
    }

    /// `None` if the file is missing or is not valid JSON.
    pub fn read_json(&self, path: &AbsolutePath) -> Option<serde_json::Value> {
        serde_json::from_str(&self.read_text(path)?).ok()
    }
}

pub fn strip_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}
