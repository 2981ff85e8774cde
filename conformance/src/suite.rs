//! Named scenarios: loading them from disk, and selecting which to run.

use std::collections::{HashSet, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use skillsim_model::fs::strip_bom;
use skillsim_model::{Client, Target};
use skillsim_sim::Plan;

use crate::storage::{self, FileKind, StoreError};

#[derive(Debug, thiserror::Error)]
pub enum SuiteError {
    #[error(transparent)]
    InvalidScenario(#[from] skillsim_sim::scenario::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{}: the directory has no scenario", path.display())]
    EmptyDirectory { path: PathBuf },
}

#[derive(Clone, Debug)]
pub struct NamedScenario {
    /// `client/topic/name` for an embedded scenario, and the file's path for any other. If the file names
    /// several clients, `CLIENT:` precedes its path.
    pub name: String,
    /// The source without BOM or CRLF, so that it is identical on every checkout.
    pub text: String,
    pub plan: Plan,
}

impl NamedScenario {
    pub fn new(name: &str, text: String) -> Result<Self, SuiteError> {
        Ok(Self::from_plan(name, &text, Plan::load(name, &text)?))
    }

    fn from_plan(name: &str, text: &str, plan: Plan) -> Self {
        Self { name: name.to_owned(), text: strip_bom(text).replace("\r\n", "\n"), plan }
    }

    pub fn is_for(&self, target: Target) -> bool {
        self.plan.client == target.client && self.plan.applies_to(target.release)
    }
}

/// A scenario that was found and not run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exclusion {
    pub name: String,
    pub reason: ExclusionReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum ExclusionReason {
    #[strum(to_string = "for another client")]
    OtherClient,
    #[strum(to_string = "with `versions` that exclude this release")]
    OtherRelease,
    #[strum(to_string = "filtered out by --rule or --name")]
    Filtered,
    #[strum(to_string = "in a hidden file or directory")]
    Hidden,
    #[strum(to_string = "behind a broken symlink")]
    BrokenSymlink,
    #[strum(to_string = "behind a symlink to an ancestor of the given directory")]
    AncestorSymlink,
}

/// The scenarios to run, and those that were excluded.
#[derive(Debug, Default)]
pub struct Suite {
    pub scenarios: Vec<NamedScenario>,
    pub exclusions: Vec<Exclusion>,
}

impl Suite {
    /// Loads `paths`: scenario files, or directories to search recursively for `.yaml` and `.yml` in any letter case.
    pub fn load(paths: &[PathBuf]) -> Result<Self, SuiteError> {
        let (mut files, mut exclusions) = (Vec::new(), Vec::new());
        for path in paths {
            let previous_count = files.len();
            if path.is_dir() {
                find_scenario_files(path, &mut files, &mut exclusions)?;
            } else {
                files.push(path.clone());
            }
            if files.len() == previous_count {
                return Err(SuiteError::EmptyDirectory { path: path.clone() });
            }
        }
        let mut names = HashSet::new();
        files.retain(|file| names.insert(to_scenario_name(file)));
        exclusions.retain(|exclusion| names.insert(exclusion.name.clone()));
        let load_file = |file: &PathBuf| -> Result<Vec<_>, SuiteError> {
            let (name, text) = (to_scenario_name(file), storage::read_text(file)?);
            let plans = Plan::load_for_each_client(&name, &text)?;
            let has_several_clients = plans.len() > 1;
            let create_scenario = |plan: Plan| {
                let name = if has_several_clients { format!("{}:{name}", plan.client.id) } else { name.clone() };
                NamedScenario::from_plan(&name, &text, plan)
            };
            Ok(plans.into_iter().map(create_scenario).collect())
        };
        // Collecting in two passes reports the first invalid file, whichever thread fails first.
        let results: Vec<_> = files.par_iter().map(load_file).collect();
        let scenarios_by_file: Vec<_> = results.into_iter().collect::<Result<_, _>>()?;
        Ok(Self { scenarios: scenarios_by_file.into_iter().flatten().collect(), exclusions })
    }

    /// Moves each scenario for which `find_reason` returns a reason to `exclusions`.
    pub fn exclude_scenarios(&mut self, find_reason: impl Fn(&NamedScenario) -> Option<ExclusionReason>) {
        self.scenarios.retain(|scenario| {
            let reason = find_reason(scenario);
            let name = || strip_client_prefix(&scenario.name, scenario.plan.client).to_owned();
            self.exclusions.extend(reason.map(|reason| Exclusion { name: name(), reason }));
            reason.is_none()
        });
        // A file with several clients is counted once, and only if it runs for none of them.
        let mut counted_names: HashSet<_> = self
            .scenarios
            .iter()
            .map(|scenario| strip_client_prefix(&scenario.name, scenario.plan.client).to_owned())
            .collect();
        self.exclusions.retain(|exclusion| counted_names.insert(exclusion.name.clone()));
    }
}

/// The argument that selects the scenario called `name`, which is for `client`.
pub fn strip_client_prefix<'n>(name: &'n str, client: &Client) -> &'n str {
    name.strip_prefix(client.id).and_then(|rest| rest.strip_prefix(':')).unwrap_or(name)
}

/// Returns one line for each reason, with a count and the first few names.
pub fn format_exclusions(exclusions: &[Exclusion]) -> Vec<String> {
    const MAX_NAME_COUNT: usize = 3;
    let mut sorted: Vec<_> = exclusions.iter().collect();
    sorted.sort_by_key(|exclusion| exclusion.reason);
    let format_group = |group: &[&Exclusion]| {
        let names = group.iter().take(MAX_NAME_COUNT).map(|exclusion| exclusion.name.as_str());
        let names: Vec<_> = names.chain((group.len() > MAX_NAME_COUNT).then_some("…")).collect();
        format!("{} not selected, {}: {}", group.len(), group[0].reason, names.join(", "))
    };
    sorted.chunk_by(|a, b| a.reason == b.reason).map(format_group).collect()
}

fn to_scenario_name(file: &Path) -> String {
    file.strip_prefix(".").unwrap_or(file).to_string_lossy().into_owned()
}

fn has_yaml_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| ["yaml", "yml"].iter().any(|yaml| extension.eq_ignore_ascii_case(yaml)))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn list_directory(directory: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = directory.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Visits each directory once. Symlinked directories come last, so that a file with two paths is named by the direct one.
fn find_scenario_files(
    root: &Path,
    files: &mut Vec<PathBuf>,
    exclusions: &mut Vec<Exclusion>,
) -> Result<(), StoreError> {
    let (mut pending, mut visited) = (VecDeque::from([root.to_owned()]), HashSet::new());
    let mut hidden_paths = Vec::new();
    while let Some(path) = pending.pop_front() {
        let to_read_error = |cause| StoreError::Read { path: path.clone(), cause };
        if path.is_dir() {
            let canonical_path = path.canonicalize().map_err(to_read_error)?;
            if !visited.insert(canonical_path.clone()) {
                continue;
            }
            if path != root && root.canonicalize().is_ok_and(|root| root.starts_with(&canonical_path)) {
                exclusions.push(Exclusion { name: to_scenario_name(&path), reason: ExclusionReason::AncestorSymlink });
                continue;
            }
            let mut children = list_directory(&path).map_err(to_read_error)?;
            hidden_paths.extend(children.extract_if(.., |child| is_hidden(child)));
            pending.extend(children.extract_if(.., |child| child.is_symlink() && child.is_dir()));
            children.into_iter().rev().for_each(|child| pending.push_front(child));
        } else if has_yaml_extension(&path) {
            files.push(path);
        } else if !path.exists() {
            exclusions.push(Exclusion { name: to_scenario_name(&path), reason: ExclusionReason::BrokenSymlink });
        }
    }
    hidden_paths.iter().for_each(|path| find_hidden_scenarios(path, exclusions));
    Ok(())
}

/// Hidden paths mostly hold other tools' YAML, such as CI workflows, so only a file with a scenario's keys is counted.
fn find_hidden_scenarios(path: &Path, exclusions: &mut Vec<Exclusion>) {
    if path.is_dir() && !path.is_symlink() && !path.ends_with(".git") {
        list_directory(path).into_iter().flatten().for_each(|child| find_hidden_scenarios(&child, exclusions));
    } else if has_yaml_extension(path)
        && storage::read_text(path).is_ok_and(|text| FileKind::Scenario.matches_text(strip_bom(&text)))
    {
        exclusions.push(Exclusion { name: to_scenario_name(path), reason: ExclusionReason::Hidden });
    }
}

/// The names of all embedded scenarios of some clients, for every release. The default covers no client.
#[derive(Debug, Default)]
pub struct EmbeddedIndex {
    pub client_ids: Vec<&'static str>,
    pub names: HashSet<&'static str>,
}

impl EmbeddedIndex {
    /// Whether `name` is an embedded scenario of one of `client_ids` that no longer exists. A user's own file never
    /// is: its name is relative to a working directory that may have been another.
    pub fn is_removed(&self, name: &str) -> bool {
        let path = Path::new(name);
        let is_embedded = self.client_ids.iter().any(|id| path.starts_with(id)) && !has_yaml_extension(path);
        is_embedded && !self.names.contains(name) && !path.exists()
    }
}

/// One of several equal parts of a run, written `2/5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// Starts at 1.
    pub index: u64,
    #[serde(rename = "of")]
    pub count: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Whether the item at the zero-based `item_index` belongs to this shard.
    pub fn contains(self, item_index: u64) -> bool {
        item_index % self.count == self.index - 1
    }

    /// Returns how many of `total_count` items belong to this shard, or `None` if `index` is out of range.
    pub fn count_items(self, total_count: u64) -> Option<u64> {
        let is_valid = (1..=self.count).contains(&self.index);
        is_valid.then(|| total_count / self.count + u64::from(self.index <= total_count % self.count))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("expected I/N, with I from 1 to N")]
pub struct ParseShardError;

impl FromStr for Shard {
    type Err = ParseShardError;

    fn from_str(text: &str) -> Result<Self, ParseShardError> {
        let shard = text
            .split_once('/')
            .and_then(|(index, count)| Some(Self { index: index.parse().ok()?, count: count.parse().ok()? }));
        shard.filter(|shard| shard.count_items(0).is_some()).ok_or(ParseShardError)
    }
}
