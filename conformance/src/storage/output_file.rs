//! The only writer of files that users keep.

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use skillsim_model::fs::strip_bom;
use tempfile::NamedTempFile;

use super::{FileKind, StoreError, read_text};
use crate::platform::FileLock;

/// The limit of Linux on symlinks in one path resolution.
const MAX_SYMLINK_COUNT: usize = 40;

/// An output path that has been validated. Create it before the work whose result it will hold.
#[derive(Debug)]
pub struct OutputFile {
    /// As the user gave it, for messages.
    path: PathBuf,
    kind: FileKind,
    destination: Destination,
}

#[derive(Debug, PartialEq)]
enum Destination {
    Stdout,
    Stderr,
    /// A device, a pipe or another inherited descriptor. It is appended to, and never read or replaced.
    Stream,
    /// The canonical path of a regular file, which may not exist yet.
    File(PathBuf),
}

impl OutputFile {
    /// Checks, without changing it, that `path` is writable, is none of `other_paths` (the command's inputs and other
    /// outputs), and is absent, empty or a file of `kind`.
    pub fn prepare_path(
        path: &Path,
        kind: FileKind,
        other_paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Self, StoreError> {
        let destination = resolve_destination(path).map_err(|cause| StoreError::Write { path: path.into(), cause })?;
        let output = Self { path: path.into(), kind, destination };
        let Destination::File(canonical_path) = &output.destination else { return Ok(output) };
        let is_same_path = |other: &Path| resolve_destination(other).is_ok_and(|other| other == output.destination);
        if let Some(other) = other_paths.into_iter().find(|other| is_same_path(other.as_ref())) {
            return Err(StoreError::PathInUse { path: path.into(), other_path: other.as_ref().into() });
        }
        create_temporary_file(canonical_path).map_err(|cause| output.to_write_error(cause))?;
        let existing_file = open_existing_file(canonical_path).map_err(|cause| output.to_write_error(cause))?;
        // The caller parses a merged file through `get_existing_path`, which gives a more precise error.
        if existing_file.is_some() && !kind.is_merged() {
            output.check_kind()?;
        }
        Ok(output)
    }

    /// The path to read the current contents from, or `None` for a stream or a new file.
    pub fn get_existing_path(&self) -> Option<&Path> {
        matches!(&self.destination, Destination::File(path) if path.exists()).then_some(&self.path)
    }

    /// Replaces the contents with `text`.
    pub fn write(&self, text: &str) -> Result<(), StoreError> {
        self.update_contents(|_| Ok(text.to_owned()))
    }

    /// Atomically replaces the contents with the result of `merge`, and keeps the file's mode. `merge` gets the path of
    /// the current contents, if any, and runs under an exclusive lock. It runs again if another process creates the
    /// file first.
    pub fn update_contents<E: From<StoreError>>(
        &self,
        mut merge: impl FnMut(Option<&Path>) -> Result<String, E>,
    ) -> Result<(), E> {
        let result = match &self.destination {
            Destination::Stdout => write_stream(io::stdout(), &merge(None)?),
            Destination::Stderr => write_stream(io::stderr(), &merge(None)?),
            Destination::Stream => {
                let text = merge(None)?;
                OpenOptions::new().append(true).open(&self.path).and_then(|stream| write_stream(stream, &text))
            }
            Destination::File(path) => loop {
                let locked_file = lock_existing_file(path).map_err(|cause| self.to_write_error(cause))?;
                let text = merge(locked_file.as_ref().map(|_| self.path.as_path()))?;
                if locked_file.is_some() {
                    self.check_kind()?;
                }
                match replace_file(path, locked_file.as_ref(), &text) {
                    Err(error) if error.kind() == ErrorKind::AlreadyExists && path.exists() => {}
                    result => break result,
                }
            },
        };
        Ok(result.map_err(|cause| self.to_write_error(cause))?)
    }

    fn check_kind(&self) -> Result<(), StoreError> {
        match read_text(&self.path) {
            Ok(text) if text.trim().is_empty() || self.kind.matches_text(strip_bom(&text)) => Ok(()),
            Err(error @ StoreError::Read { .. }) => Err(error),
            _ => Err(StoreError::WouldReplaceOtherKind { path: self.path.clone(), kind: self.kind }),
        }
    }

    fn to_write_error(&self, cause: io::Error) -> StoreError {
        StoreError::Write { path: self.path.clone(), cause }
    }
}

/// Follows symlinks one at a time, because `canonicalize` fails on a dangling one, and resolves `/dev/stdout` to the
/// file that the shell redirected it to.
fn resolve_destination(path: &Path) -> io::Result<Destination> {
    let descriptor_directory = Path::new("/dev/fd").canonicalize().ok();
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_SYMLINK_COUNT {
        let is_directory = path.is_dir() || path.as_os_str().as_encoded_bytes().ends_with(b"/");
        let (parent, name) =
            path.parent().zip(path.file_name()).filter(|_| !is_directory).ok_or(ErrorKind::IsADirectory)?;
        let directory = parent.canonicalize()?;
        if descriptor_directory.as_ref() == Some(&directory) {
            return match name.to_str() {
                Some("1") => Ok(Destination::Stdout),
                Some("2") => Ok(Destination::Stderr),
                _ => path.metadata().map(|_| Destination::Stream),
            };
        }
        match path.read_link() {
            Ok(target) => path = directory.join(target),
            Err(_) if path.exists() && !path.is_file() => return Ok(Destination::Stream),
            Err(_) => return Ok(Destination::File(directory.join(name))),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// A closed pipe is not an error, as for standard output in general.
fn write_stream(mut stream: impl Write, text: &str) -> io::Result<()> {
    match stream.write_all(text.as_bytes()).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Opens for writing, so that a read-only file is rejected although its directory allows a rename over it.
fn open_existing_file(path: &Path) -> io::Result<Option<File>> {
    match OpenOptions::new().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

fn lock_existing_file(path: &Path) -> io::Result<Option<FileLock>> {
    while let Some(file) = open_existing_file(path)? {
        if let Some(lock) = FileLock::acquire_lock(file, path)? {
            return Ok(Some(lock));
        }
    }
    Ok(None)
}

/// The file is beside `path`, so that a rename is atomic, and has the umask's default mode.
fn create_temporary_file(path: &Path) -> io::Result<NamedTempFile> {
    let create_file = |path: &Path| File::create_new(path);
    tempfile::Builder::new().make_in(path.parent().unwrap_or(path), create_file)
}

/// Fails with `AlreadyExists` if `existing_file` is `None` and `path` has been created since.
fn replace_file(path: &Path, existing_file: Option<&FileLock>, text: &str) -> io::Result<()> {
    let mut new_file = create_temporary_file(path)?;
    if existing_file.is_some() {
        new_file.as_file().set_permissions(path.metadata()?.permissions())?;
    }
    new_file.write_all(text.as_bytes())?;
    new_file.as_file().sync_data()?;
    if existing_file.is_some() { new_file.persist(path) } else { new_file.persist_noclobber(path) }?;
    Ok(())
}
