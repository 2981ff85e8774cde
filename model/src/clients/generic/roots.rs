//! The roots of a profile, and the directories that they stand for in one session.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::profile::ClientProfile;
use crate::discovery::{git, list_ancestors_through};
use crate::fs::{AbsolutePath, AbsolutePathBuf, FileSystem};
use crate::types::{SessionEnvironment, is_default};

/// Skills directories that are read together: all `paths` in one directory, then all in the next.
/// To rank every directory of one path above those of another, write two groups.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct RootGroup {
    pub level: Level,
    /// Relative paths such as `.agents/skills`, highest precedence first.
    pub paths: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub without_repository: WithoutRepository,
    #[serde(default, skip_serializing_if = "is_default")]
    pub order: LevelOrder,
}

/// The directories in which a path is looked up.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema, Display, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    WorkingDirectory,
    /// The working directory and each ancestor up to the repository root.
    Ancestors,
    /// The working directory and each ancestor up to the filesystem root.
    AllAncestors,
    RepositoryRoot,
    /// The working directory and the repository root, but no directory between them.
    BothEnds,
    /// In a linked worktree, the directories of the main checkout that correspond to those of `ancestors`.
    MainCheckout,
    Home,
}

/// What replaces a project level when the working directory is in no repository.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum WithoutRepository {
    #[default]
    WorkingDirectory,
    AllAncestors,
    None,
}

/// The precedence among the directories of one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum LevelOrder {
    #[default]
    NearestFirst,
    OutermostFirst,
}

/// The main checkout of the linked worktree in which a session runs.
pub(super) struct MainCheckout {
    root: AbsolutePathBuf,
    /// The counterpart of the session's working directory.
    working_directory: AbsolutePathBuf,
}

impl MainCheckout {
    pub fn from_worktree(fs: &dyn FileSystem, worktree: &AbsolutePath, cwd: &AbsolutePath) -> Option<Self> {
        let root = git::find_main_checkout(fs, worktree)?;
        let working_directory = cwd.strip_directory(worktree).map_or_else(|| root.clone(), |path| root.join(path));
        Some(Self { root, working_directory })
    }
}

impl Level {
    /// Whether the level starts from the working directory, so that `without-repository` applies.
    pub fn is_in_checkout(self) -> bool {
        !matches!(self, Self::MainCheckout | Self::Home)
    }

    pub fn has_several_directories(self) -> bool {
        matches!(self, Self::Ancestors | Self::AllAncestors | Self::BothEnds | Self::MainCheckout)
    }

    pub(super) fn describe_directories(self) -> &'static str {
        match self {
            Self::WorkingDirectory => "the working directory",
            Self::Ancestors => "each directory from the working directory up to the repository root",
            Self::AllAncestors => "each directory from the working directory up to the filesystem root",
            Self::RepositoryRoot => "the repository root",
            Self::BothEnds => "the working directory and the repository root",
            Self::MainCheckout => {
                "the main checkout of a linked worktree, from the counterpart of the working directory up to its root"
            }
            Self::Home => "the home directory",
        }
    }
}

impl RootGroup {
    pub fn is_in_project(&self) -> bool {
        self.level != Level::Home
    }

    /// Whether `order` can matter, with or without a repository.
    pub fn has_several_directories(&self) -> bool {
        self.level.has_several_directories()
            || self.level.is_in_checkout() && self.without_repository == WithoutRepository::AllAncestors
    }

    /// `None` if the group is not read outside a repository.
    pub(super) fn get_level_without_repository(&self) -> Option<Level> {
        match self.without_repository {
            _ if !self.level.is_in_checkout() => Some(self.level),
            WithoutRepository::WorkingDirectory => Some(Level::WorkingDirectory),
            WithoutRepository::AllAncestors => Some(Level::AllAncestors),
            WithoutRepository::None => None,
        }
    }

    /// The directories in which `paths` are looked up, highest precedence first.
    pub(super) fn list_directories<'a>(
        &self,
        environment: &'a SessionEnvironment,
        repository_root: Option<&'a AbsolutePath>,
        main_checkout: Option<&'a MainCheckout>,
    ) -> Vec<&'a AbsolutePath> {
        let cwd = environment.start_directory();
        let mut directories = match repository_root.map(|_| self.level).or(self.get_level_without_repository()) {
            Some(Level::WorkingDirectory) => vec![cwd],
            Some(Level::Ancestors) => list_ancestors_through(cwd, repository_root),
            Some(Level::AllAncestors) => cwd.ancestors().collect(),
            Some(Level::RepositoryRoot) => Vec::from_iter(repository_root),
            Some(Level::BothEnds) => [cwd].into_iter().chain(repository_root.filter(|root| *root != cwd)).collect(),
            Some(Level::MainCheckout) => {
                main_checkout.map_or_default(|main| list_ancestors_through(&main.working_directory, Some(&main.root)))
            }
            Some(Level::Home) => vec![environment.home()],
            None => Vec::new(),
        };
        if self.order == LevelOrder::OutermostFirst {
            directories.reverse();
        }
        directories
    }
}

/// The configuration directories that several clients read, or that belong to a client with a resolver of its own.
pub const COMMON_DIRECTORIES: [&str; 9] =
    [".agents", ".agent", ".claude", ".codex", ".copilot", ".cursor", ".gemini", ".github", ".opencode"];

impl ClientProfile {
    /// The configuration directories of the roots, such as `.acme`, that are not [`COMMON_DIRECTORIES`]. The directory
    /// of `.config/acme/skills` is `.acme` too.
    pub fn list_own_directories(&self) -> BTreeSet<String> {
        let get_directory = |(_, path): (_, &str)| {
            let (directory, _) = path.strip_prefix(".config/").unwrap_or(path).split_once('/')?;
            Some(if path.starts_with(".config/") { format!(".{directory}") } else { directory.to_owned() })
        };
        self.list_roots().filter_map(get_directory).filter(|name| !COMMON_DIRECTORIES.contains(&&**name)).collect()
    }

    /// Each path of each group, with its level.
    pub fn list_roots(&self) -> impl Iterator<Item = (Level, &str)> {
        self.roots.iter().flat_map(|group| group.paths.iter().map(|path| (group.level, path.as_str())))
    }
}

/// Resets the keys that have no effect, and merges adjacent groups that stand for the same single directory.
pub(super) fn canonicalize_groups(groups: &mut Vec<RootGroup>) {
    groups.retain(|group| !group.paths.is_empty());
    for group in groups.iter_mut() {
        if !group.has_several_directories() {
            group.order = LevelOrder::default();
        }
        if !group.level.is_in_checkout() {
            group.without_repository = WithoutRepository::default();
        }
    }
    groups.dedup_by(|group, previous| {
        let is_same_directory = !group.has_several_directories()
            && (group.level, group.without_repository) == (previous.level, previous.without_repository);
        if is_same_directory {
            previous.paths.append(&mut group.paths);
        }
        is_same_directory
    });
}
