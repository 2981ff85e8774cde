//! Why a file gives a session nothing.

use std::sync::Arc;

use thiserror::Error;

use super::SettingLocation;
use crate::fs::AbsolutePathBuf;
use crate::rules::RuleTrace;

#[derive(Clone, Debug)]
pub struct SkippedFile {
    pub path: AbsolutePathBuf,
    pub reason: SkipReason,
    pub rules: RuleTrace,
    /// The setting that causes `reason`, if one does.
    pub setting: Option<Arc<SettingLocation>>,
}

impl SkippedFile {
    pub fn new(path: impl Into<AbsolutePathBuf>, reason: impl Into<SkipReason>, rules: impl Into<RuleTrace>) -> Self {
        Self { path: path.into(), reason: reason.into(), rules: rules.into(), setting: None }
    }
}

/// Each message completes "The file does not load because".
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SkipReason {
    #[error("the directory has no SKILL.md")]
    NoSkillFile,
    #[error("a skill must be a directory with a SKILL.md, not a loose file")]
    LooseFile,
    #[error("the file must be called SKILL.md, in capitals")]
    WrongFileName,
    #[error("it is deeper in the skills directory than the client scans")]
    TooDeep,
    #[error("a parent directory has a SKILL.md, and the client does not scan inside a skill")]
    InsideSkill,
    #[error("the client reaches its scan limit for this skills directory before this path")]
    PastScanLimit,
    #[error("the client reaches the same directory by another path")]
    AlreadyVisited,
    #[error("the client does not scan a directory of this name")]
    ExcludedDirectory,
    #[error("the symlink's target does not exist")]
    BrokenSymlink,
    #[error("the client does not follow this symlink")]
    SymlinkNotFollowed,
    #[error("it is a symlink to `{target}` that git checked out as a text file, as it does on Windows")]
    SymlinkAsText { target: String },
    #[error("it is not a regular file")]
    NotAFile,
    #[error("it cannot be read")]
    Unreadable,
    #[error("it is larger than the client's limit of {max_bytes} bytes")]
    TooLarge { max_bytes: u64 },
    /// The input exceeds a limit of skillsim's, so the client's behaviour is not known.
    #[error("not analysed: {0}")]
    NotAnalyzed(Limit),
    #[error("this client does not read that directory")]
    UnsupportedRoot,
    /// A mode, policy or setting excludes the whole root. The text names the flag or key.
    #[error("{0}")]
    SourceDisabled(&'static str),
    #[error("its plugin `{plugin_id}` does not load: {cause}")]
    PluginDisabled { plugin_id: String, cause: String },
    #[error("its plugin does not load: in {path}, {cause}")]
    InvalidManifest { path: AbsolutePathBuf, cause: String },
    #[error("its directory is ignored by git")]
    GitIgnored,
    #[error("it is the same file as {0}, which loads")]
    SameFileAs(AbsolutePathBuf),
    #[error("its name is reserved")]
    ReservedName,
    #[error("its name has a character that the client refuses")]
    RefusedName,
    #[error("a SKILL.md in the same directory makes the whole directory one command")]
    BesideSkillFile,
    #[error(transparent)]
    InvalidFrontmatter(#[from] FrontmatterError),
    #[error("it waits until the agent accesses a file that matches its `paths`")]
    PendingPaths,
    #[error("it is nested, and waits until the agent accesses a file in its directory")]
    PendingFileAccess,
    /// `winner` is `None` for a bundled skill or built-in command.
    #[error("the name `{name}` is taken by {}", winner.as_ref().map_or("one of the client's own", |path| path.as_str()))]
    Shadowed { name: String, winner: Option<AbsolutePathBuf> },
    #[error("settings disable it")]
    Disabled,
    #[error("neither the user nor the model may invoke it")]
    NotInvocable,
}

/// A limit of skillsim's own.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Limit {
    #[error("larger than the limit of {} MiB", max_bytes >> 20)]
    FileSize { max_bytes: usize },
    #[error("more directories than the limit of {max_count}")]
    DirectoryCount { max_count: usize },
    #[error("its path is not UTF-8")]
    PathEncoding,
    #[error("{message}")]
    Yaml { message: String },
}

/// Why a client rejects, or fails to read, the frontmatter of a file.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum FrontmatterError {
    #[error("it is not UTF-8")]
    NotUtf8,
    #[error(transparent)]
    Fence(#[from] FenceError),
    /// `line` counts from 1 in the file.
    #[error("line {line}: {message}")]
    Yaml { line: usize, message: String },
    #[error("line {line}: `{key}` is given twice")]
    DuplicateKey { line: usize, key: String },
    #[error("the client does not accept the key `{key}`")]
    UnknownKey { key: String },
    #[error("it has no `{key}`")]
    MissingField { key: &'static str },
    /// `expected` completes "is not", as in "a string".
    #[error("`{key}` is not {expected}")]
    InvalidValue { key: &'static str, expected: &'static str },
    #[error("its `{key}` is longer than {max_length} characters")]
    TooLong { key: &'static str, max_length: usize },
    #[error("its YAML needs a repair, which the client makes only once in a process")]
    RepairNotRepeated,
}

/// Why a file has no frontmatter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum FenceError {
    #[error("the file has no frontmatter")]
    NoOpening,
    #[error("white space precedes the opening `---`")]
    LeadingWhitespace,
    #[error("a byte order mark precedes the opening `---`")]
    ByteOrderMark,
    #[error("the frontmatter has no closing `---`")]
    Unclosed,
    #[error("the file is encoded in UTF-16, and the client reads it as UTF-8")]
    Utf16,
    #[error("the lines end in CR alone, which the client does not take for a line break")]
    CarriageReturns,
}

/// An error in the frontmatter of a file that loads nevertheless.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FrontmatterIssue {
    pub error: FrontmatterError,
    /// The client recovers the fields.
    pub is_repaired: bool,
}
