//! Reads saved runs, and merges the shards of each.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::ReportError;
use crate::Result;
use crate::run::Run;

/// The maximum number of missing shards that a message lists.
const MAX_LISTED_SHARD_COUNT: usize = 20;

/// One implementation's run, merged from the given shards.
#[derive(Debug, Serialize)]
pub struct Column {
    /// The subject's name, extended until it is unique among the columns.
    pub label: String,
    /// Lists the missing shards, or says that nothing was evaluated.
    pub incomplete: Option<String>,
    pub run: Run,
}

struct SavedRun<'p> {
    path: &'p Path,
    run: Run,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum ShardConflict {
    #[error("one is of {0} shards and the other of {1}")]
    DifferentCount(u64, u64),
    #[error("they were made from different scenarios or filters")]
    DifferentSelection,
    #[error("both are shard {index}/{count}")]
    Duplicate { index: u64, count: u64 },
}

impl Column {
    pub(super) fn ensure_complete(&self) -> Result<()> {
        match self.incomplete.clone() {
            Some(reason) => Err(ReportError::IncompleteRun { label: self.label.clone(), reason }.into()),
            None => Ok(()),
        }
    }

    pub fn iter_warnings(&self) -> impl Iterator<Item = String> {
        let incomplete = self.incomplete.iter().map(|reason| format!("incomplete: {reason}"));
        let stale = self.run.stale.iter().map(|entry| format!("stale baseline: {entry}"));
        incomplete.chain(stale).chain(self.run.caveats.iter().cloned())
    }

    fn from_shards(label: String, mut shards: Vec<SavedRun>) -> Self {
        shards.sort_by_key(|saved| saved.run.shard.index);
        let shard_count = shards[0].run.shard.count;
        let missing = (1..=shard_count).filter(|index| shards.iter().all(|saved| saved.run.shard.index != *index));
        let mut missing: Vec<_> =
            missing.take(MAX_LISTED_SHARD_COUNT).map(|index| format!("{index}/{shard_count}")).collect();
        let is_truncated = shard_count - shards.len() as u64 > MAX_LISTED_SHARD_COUNT as u64;
        missing.extend(is_truncated.then(|| "and more".to_owned()));
        let run = shards.into_iter().map(|saved| saved.run).reduce(Run::merge_shard).expect("a group is not empty");
        let incomplete = match missing.is_empty() {
            false => Some(format!("missing shard {}", missing.join(", "))),
            true => (!run.has_evaluated_scenario()).then(|| "it evaluated nothing".to_owned()),
        };
        Self { label, incomplete, run }
    }
}

/// Shards with the same subject and targets form one column. Each unsharded run is a column of its own.
pub(super) fn read_columns(files: &[PathBuf]) -> Result<Vec<Column>> {
    let mut groups: Vec<Vec<SavedRun>> = Vec::new();
    for path in files {
        let saved = SavedRun { path, run: Run::read(path)? };
        let is_same_run = |group: &&mut Vec<SavedRun>| {
            let (first, second) = (&group[0].run, &saved.run);
            first.shard.count > 1 && second.shard.count > 1 && format_heading(first) == format_heading(second)
        };
        match groups.iter_mut().find(is_same_run) {
            Some(group) => {
                group.iter().try_for_each(|other| ensure_compatible(other, &saved))?;
                group.push(saved);
            }
            None => groups.push(vec![saved]),
        }
    }
    let headings: Vec<_> = groups.iter().map(|group| format_heading(&group[0].run)).collect();
    let create_column = |(group, heading): (Vec<SavedRun>, &String)| {
        let is_shared = headings.iter().filter(|other| *other == heading).count() > 1;
        let label = if is_shared { format!("{heading} in {}", group[0].path.display()) } else { heading.clone() };
        Column::from_shards(label, group)
    };
    Ok(groups.into_iter().zip(&headings).map(create_column).collect())
}

/// Returns the subject's name, followed by its target unless the name ends with it.
fn format_heading(run: &Run) -> String {
    match run.selection.targets.as_slice() {
        [target] if !run.subject.ends_with(&target.to_string()) => format!("{} as {target}", run.subject),
        _ => run.subject.clone(),
    }
}

fn ensure_compatible(first: &SavedRun, second: &SavedRun) -> Result<()> {
    let (shard, other_shard) = (first.run.shard, second.run.shard);
    let conflict = if shard.count != other_shard.count {
        ShardConflict::DifferentCount(shard.count, other_shard.count)
    } else if first.run.selection != second.run.selection {
        ShardConflict::DifferentSelection
    } else if shard == other_shard {
        ShardConflict::Duplicate { index: shard.index, count: shard.count }
    } else {
        return Ok(());
    };
    Err(ReportError::IncompatibleShards { first: first.path.into(), second: second.path.into(), conflict }.into())
}
