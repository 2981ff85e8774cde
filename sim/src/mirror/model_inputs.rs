//! What the model's session on the original files depends on, and a copy must therefore keep.

use std::collections::BTreeMap;
use std::sync::Mutex;

use skillsim_model::fs::{DirEntry, FileContents, FileType, FsError};
use skillsim_model::types::{ConfigIssueKind, SettingLocation};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem, Session};

/// The keys that lead from the top of a settings file to a value.
pub type KeyPath = Vec<String>;

#[derive(Debug, Default)]
pub struct ModelInputs {
    /// Each existing path that was accessed, and whether its contents were read.
    pub accesses: BTreeMap<AbsolutePathBuf, bool>,
    /// By file, the values that the client rejects or that keep a skill from loading.
    pub decisive_values: BTreeMap<AbsolutePathBuf, Vec<KeyPath>>,
}

/// A filesystem that collects the [`ModelInputs`] of the sessions that run on it.
pub struct RecordingFs<'a> {
    fs: &'a dyn FileSystem,
    inputs: Mutex<ModelInputs>,
}

impl<'a> RecordingFs<'a> {
    pub fn new(fs: &'a dyn FileSystem) -> Self {
        Self { fs, inputs: Mutex::default() }
    }

    /// The accesses so far, and the values that are decisive in the current state of `session`.
    pub fn into_inputs(self, session: &Session) -> ModelInputs {
        let mut inputs = self.inputs.into_inner().expect("no reader panicked");
        let view = session.build_view(self.fs);
        let invalid_values =
            view.config_issues.iter().filter(|issue| matches!(issue.kind, ConfigIssueKind::InvalidValue { .. }));
        let settings = view.skipped_files.iter().filter_map(|file| file.setting.as_deref());
        for location in invalid_values.map(|issue| &issue.location).chain(settings) {
            if let SettingLocation::File { path, key_path } = location {
                let file = self.fs.canonicalize(path).unwrap_or_else(|| path.clone());
                inputs.decisive_values.entry(file).or_default().push(key_path.clone());
            }
        }
        inputs
    }

    fn record_access(&self, path: &AbsolutePath, was_read: bool) {
        *self.inputs.lock().expect("no reader panicked").accesses.entry(path.to_owned()).or_default() |= was_read;
    }
}

impl FileSystem for RecordingFs<'_> {
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        self.fs.get_file_type(path).inspect(|_| self.record_access(path, false))
    }

    fn list_directory(&self, directory: &AbsolutePath) -> Result<Vec<DirEntry>, FsError> {
        self.fs.list_directory(directory).inspect(|_| self.record_access(directory, false))
    }

    fn read_file(&self, path: &AbsolutePath, max_bytes: usize) -> Result<FileContents, FsError> {
        self.fs.read_file(path, max_bytes).inspect(|_| self.record_access(path, true))
    }

    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        self.fs.canonicalize(path)
    }

    fn get_modification_time(&self, path: &AbsolutePath) -> u64 {
        self.fs.get_modification_time(path)
    }
}

impl ModelInputs {
    /// Translates each path with `map_path`, and omits those for which it returns `None`.
    pub fn map_paths(self, map_path: impl Fn(&AbsolutePath) -> Option<AbsolutePathBuf>) -> Self {
        Self {
            accesses: self.accesses.into_iter().filter_map(|(path, value)| Some((map_path(&path)?, value))).collect(),
            decisive_values: (self.decisive_values.into_iter())
                .filter_map(|(path, value)| Some((map_path(&path)?, value)))
                .collect(),
        }
    }
}
