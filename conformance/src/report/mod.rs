//! Compares saved runs: merges shards, tabulates rules against implementations, and lists changes.

mod changes;
mod html;
pub mod junit;
mod markdown;
mod matrix;
mod merge;

use std::path::PathBuf;

use serde::Serialize;

pub use self::changes::{Change, Changes};
pub use self::html::format_page;
pub use self::matrix::{Cell, Row};
pub use self::merge::{Column, ShardConflict};
use crate::Result;
use crate::score::Summary;

const KIND: &str = "report";
const FORMAT: u32 = 1;

#[derive(Clone, Debug, thiserror::Error)]
pub enum ReportError {
    #[error("the run of {label} is incomplete: {reason}")]
    IncompleteRun { label: String, reason: String },
    #[error("{} and {} are not shards of one run: {conflict}", first.display(), second.display())]
    IncompatibleShards { first: PathBuf, second: PathBuf, conflict: ShardConflict },
    #[error("--since compares one run with one other, not {earlier_count} and {later_count}")]
    NotTwoRuns { earlier_count: usize, later_count: usize },
    #[error("{earlier_label} and {later_label} have no scenario in common")]
    DisjointRuns { earlier_label: String, later_label: String },
}

#[derive(Debug, Serialize)]
pub struct Comparison {
    kind: &'static str,
    format: u32,
    /// Over all the runs.
    pub summary: Summary,
    pub runs: Vec<Column>,
    pub rules: Vec<Row>,
    pub changes: Option<Changes>,
}

impl Comparison {
    /// Reads the runs in `files`. If there are `earlier` files, each side must merge into one run.
    pub fn read(files: &[PathBuf], earlier: &[PathBuf]) -> Result<Self> {
        let (runs, earlier) = (merge::read_columns(files)?, merge::read_columns(earlier)?);
        let changes = match (earlier.as_slice(), runs.as_slice()) {
            ([], _) => None,
            ([before], [after]) => Some(Changes::new(before, after)?),
            (before, after) => {
                return Err(ReportError::NotTwoRuns { earlier_count: before.len(), later_count: after.len() }.into());
            }
        };
        let summary = Summary::from_results(runs.iter().flat_map(|column| &column.run.results));
        Ok(Self { kind: KIND, format: FORMAT, summary, rules: matrix::create_rows(&runs), runs, changes })
    }

    /// Whether every run succeeded. An incomplete run, or one that evaluated nothing, is an error.
    pub fn is_success(&self, strict: bool) -> Result<bool> {
        self.runs.iter().try_for_each(Column::ensure_complete)?;
        Ok(self.runs.iter().all(|column| column.run.is_success(strict)))
    }
}
