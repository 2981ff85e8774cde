//! The result of `diff`, as its JSON has it. A change that several directories share is one entry.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::Serialize;
use skillsim_diagnostics::diff::{Change, ChangeKind};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, Target};

use super::comparison::DirectoryResult;
use crate::live::Difference;
use crate::text_buffer::format_count;

const FORMAT: u32 = 1;
/// Text and Markdown name this many of a change's directories.
const MAX_NAMED_DIRECTORY_COUNT: usize = 3;

/// Paths are relative to the root of the repository, unless they are outside it.
#[derive(Serialize)]
pub struct Report<'a> {
    format: u32,
    pub base: String,
    pub head: String,
    pub live: bool,
    pub regression_count: usize,
    /// Regressions come first, and changes with one cause are adjacent.
    pub changes: Vec<ChangeEntry>,
    pub differences: Vec<DifferenceEntry>,
    pub warnings: BTreeSet<String>,
    pub assumptions: BTreeSet<String>,
    #[serde(skip)]
    root: &'a AbsolutePath,
}

#[derive(Serialize)]
pub struct ChangeEntry {
    pub client: &'static str,
    pub name: String,
    pub kind: ChangeKind,
    path: Option<String>,
    directories: Vec<String>,
    /// The change applies to sessions that load `directories` as plugins.
    plugin: bool,
    pub regression: bool,
    pub message: String,
    pub cause: CauseEntry,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct CauseEntry {
    path: Option<String>,
    line: Option<usize>,
    pub message: String,
    pub rules: Vec<&'static str>,
}

#[derive(Serialize)]
pub struct DifferenceEntry {
    side: &'static str,
    client: &'static str,
    name: String,
    path: Option<String>,
    directories: Vec<String>,
    observed: String,
    predicted: String,
}

impl<'a> Report<'a> {
    pub fn new(root: &'a AbsolutePath, [base, head]: [String; 2], live: bool) -> Self {
        let (changes, differences, warnings, assumptions) = Default::default();
        Self {
            format: FORMAT,
            base,
            head,
            live,
            regression_count: 0,
            changes,
            differences,
            warnings,
            assumptions,
            root,
        }
    }

    pub fn add_results(
        &mut self,
        target: Target,
        results: Vec<DirectoryResult>,
        is_excluded: impl Fn(&AbsolutePath) -> bool,
    ) {
        let client = target.client.id;
        self.warnings.extend(target.get_warning().filter(|_| !self.live || target.client.unchecked_reason.is_some()));
        let mut directories_by_change: BTreeMap<(bool, Change), BTreeSet<String>> = BTreeMap::new();
        let mut directories_by_difference: BTreeMap<(&str, Difference), BTreeSet<String>> = BTreeMap::new();
        for DirectoryResult { directory, is_plugin, changes, differences, assumptions } in results {
            let directory = self.format_path(&directory);
            self.assumptions.extend(assumptions.iter().map(|assumption| format!("{client}: {assumption}")));
            for change in changes.into_iter().filter(|change| !change.path.as_deref().is_some_and(&is_excluded)) {
                directories_by_change.entry((is_plugin, change)).or_default().insert(directory.clone());
            }
            for (side, differences) in ["base", "head"].into_iter().zip(differences) {
                for difference in differences {
                    directories_by_difference.entry((side, difference)).or_default().insert(directory.clone());
                }
            }
        }
        let mut session_changes = HashSet::new();
        for ((plugin, Change { kind, name, path, message, cause }), directories) in directories_by_change {
            // A plugin that the repository enables has its change reported for the sessions already.
            if !plugin {
                session_changes.insert((kind, name.clone(), path.clone()));
            } else if session_changes.contains(&(kind, name.clone(), path.clone())) {
                continue;
            }
            self.changes.push(ChangeEntry {
                client,
                name,
                kind,
                path: path.map(|path| self.format_path(&path)),
                directories: directories.into_iter().collect(),
                plugin,
                regression: kind.is_regression(),
                message: self.shorten_paths(&message),
                cause: CauseEntry {
                    path: cause.path.map(|path| self.format_path(&path)),
                    line: cause.line,
                    message: self.shorten_paths(&cause.message),
                    rules: cause.rules,
                },
            });
        }
        for ((side, Difference { name, path, observed, predicted }), directories) in directories_by_difference {
            let (path, directories) = (path.map(|path| self.format_path(&path)), directories.into_iter().collect());
            self.differences.push(DifferenceEntry { side, client, name, path, directories, observed, predicted });
        }
    }

    pub fn finish_report(&mut self, unread_submodules: &[AbsolutePathBuf]) {
        for path in unread_submodules.iter().map(|path| self.format_path(path)).collect::<Vec<_>>() {
            self.warnings.insert(format!(
                "The submodule `{path}` changed, and its skills were not compared because its commits are not available. \
                 Run `git submodule update --init`."
            ));
        }
        self.changes
            .sort_by_cached_key(|change| (!change.regression, change.cause.clone(), change.kind, change.name.clone()));
        self.regression_count = self.changes.iter().filter(|change| change.regression).count();
    }

    fn format_path(&self, path: &AbsolutePath) -> String {
        if path.is_within(self.root) { path.relative_to(self.root) } else { path.to_string() }
    }

    fn shorten_paths(&self, message: &str) -> String {
        message.replace(&format!(" {}/", self.root), " ")
    }

    pub fn format_summary(&self) -> String {
        let other_count = self.changes.len() - self.regression_count;
        match self.changes.len() {
            0 => "No skill changes".to_owned(),
            _ => format!(
                "{} and {}",
                format_count(self.regression_count, "regression"),
                format_count(other_count, "other change")
            ),
        }
    }

    /// The changes grouped by cause, then by all but their client.
    pub fn list_groups(&self) -> impl Iterator<Item = (&ChangeEntry, Vec<&[ChangeEntry]>)> {
        let groups =
            self.changes.chunk_by(|left, right| (left.regression, &left.cause) == (right.regression, &right.cause));
        let is_same_change = |left: &ChangeEntry, right: &ChangeEntry| {
            (left.kind, &left.name, &left.message, &left.directories, left.plugin)
                == (right.kind, &right.name, &right.message, &right.directories, right.plugin)
        };
        groups.map(move |group| (&group[0], group.chunk_by(is_same_change).collect()))
    }
}

impl CauseEntry {
    /// `file:line`, or the file alone.
    pub fn format_location(&self) -> Option<String> {
        let path = self.path.as_ref()?;
        Some(self.line.map_or_else(|| path.clone(), |line| format!("{path}:{line}")))
    }
}

/// The clients and directories of `entries`, which differ only in their client. `quote` formats a directory.
pub fn format_scope(entries: &[ChangeEntry], quote: impl Fn(&str) -> String) -> String {
    let clients: Vec<_> = entries.iter().map(|entry| entry.client).collect();
    let preposition = if entries[0].plugin { "with the plugin" } else { "in" };
    format!("{} {preposition} {}", clients.join(", "), format_directories(&entries[0].directories, quote))
}

fn format_directories(directories: &[String], quote: impl Fn(&str) -> String) -> String {
    let names = directories.iter().take(MAX_NAMED_DIRECTORY_COUNT).map(|name| quote(&format!("{name}/")));
    let text = names.collect::<Vec<_>>().join(", ");
    match directories.len().saturating_sub(MAX_NAMED_DIRECTORY_COUNT) {
        0 => text,
        count => format!("{text} and {count} more"),
    }
}

impl DifferenceEntry {
    pub fn format_sentence(&self) -> String {
        let Self { side, client, name, observed, predicted, .. } = self;
        let directories = format_directories(&self.directories, str::to_owned);
        format!("`{name}` ({side}, in {directories}). {client}: {observed}. The model: {predicted}.")
    }
}
