//! A table with one row per rule and one column per run.

use std::collections::BTreeMap;

use serde::Serialize;
use skillsim_model::{Basis, Client};

use super::Column;
use crate::evaluation::Verdict;
use crate::run::ScenarioResult;

/// The row for steps that cite no rule, which a user's own scenario may have.
const UNCITED: &str = "(no rule)";

#[derive(Debug, Serialize)]
pub struct Row {
    pub client: &'static str,
    pub id: String,
    /// `text`, `basis` and `source` are `None` for a rule that is not in this skillsim's catalogue.
    pub text: Option<&'static str>,
    pub basis: Option<Basis>,
    pub source: Option<&'static str>,
    /// No real client has been observed to follow the rule.
    pub unchecked: bool,
    /// One for each run: `None` where it has no scenario of this rule.
    pub cells: Vec<Option<Cell>>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Cell {
    /// The worst among the scenarios that were evaluated.
    pub verdict: Verdict,
    pub passed: usize,
    /// The index in the run's `results` of each scenario that cites the rule, with its verdict on this rule alone.
    pub results: Vec<(usize, Verdict)>,
}

impl Cell {
    const EMPTY: Self = Self { verdict: Verdict::Unsupported, passed: 0, results: Vec::new() };

    fn add(&mut self, index: usize, verdict: Verdict) {
        self.results.push((index, verdict));
        self.passed += usize::from(verdict == Verdict::Pass);
        let evaluated =
            self.results.iter().map(|(_, verdict)| *verdict).filter(|verdict| *verdict != Verdict::Unsupported);
        self.verdict = evaluated.max().unwrap_or(Verdict::Unsupported);
    }

    /// Returns the verdict, with the pass count if only some scenarios passed.
    pub fn format_verdict(&self) -> String {
        match (self.verdict.as_str(), self.results.len()) {
            (verdict, total) if (1..total).contains(&self.passed) => {
                format!("{verdict} ({} of {total} pass)", self.passed)
            }
            (verdict, _) => verdict.to_owned(),
        }
    }
}

impl Row {
    fn new(client: &'static Client, id: &str, column_count: usize) -> Self {
        let rule = client.find_rule(id);
        Self {
            client: client.id,
            id: id.to_owned(),
            text: rule.map(|rule| rule.statement),
            basis: rule.map(|rule| rule.basis),
            source: rule.map(|rule| rule.source),
            unchecked: client.unchecked_reason.is_some() || rule.is_some_and(|rule| !rule.is_checked),
            cells: vec![None; column_count],
        }
    }

    /// Whether any cell is neither `pass` nor `unsupported`.
    pub fn has_findings(&self) -> bool {
        self.cells.iter().flatten().any(|cell| cell.verdict > Verdict::Unsupported)
    }
}

pub(super) fn create_rows(columns: &[Column]) -> Vec<Row> {
    let mut rows = BTreeMap::new();
    for (column_index, column) in columns.iter().enumerate() {
        for (index, result) in column.run.results.iter().enumerate() {
            let client = result.target.client;
            let has_uncited =
                result.rules.is_empty() || result.mismatches.iter().any(|mismatch| mismatch.rules.is_empty());
            for id in result.rules.iter().map(String::as_str).chain(has_uncited.then_some(UNCITED)) {
                let row = rows.entry((client.id, id)).or_insert_with(|| Row::new(client, id, columns.len()));
                row.cells[column_index].get_or_insert(Cell::EMPTY).add(index, get_rule_verdict(id, result));
            }
        }
    }
    rows.into_values().collect()
}

/// Counts only the steps that cite `rule_id`.
fn get_rule_verdict(rule_id: &str, result: &ScenarioResult) -> Verdict {
    result
        .get_partial_verdict(|ids| if ids.is_empty() { rule_id == UNCITED } else { ids.iter().any(|id| id == rule_id) })
}
