//! The differences between two runs.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Column, ReportError};
use crate::Result;
use crate::evaluation::Verdict;
use crate::run::ScenarioResult;

#[derive(Debug, Serialize)]
pub struct Changes {
    /// The earlier run's label.
    pub since: String,
    pub scenarios: Vec<Change>,
}

#[derive(Debug, Serialize)]
pub struct Change {
    pub name: String,
    /// `None` where that run does not have the scenario.
    pub before: Option<Verdict>,
    pub after: Option<Verdict>,
    #[serde(rename = "words")]
    pub description: String,
}

impl Changes {
    pub(super) fn new(before: &Column, after: &Column) -> Result<Self> {
        before.ensure_complete()?;
        let mut pairs: BTreeMap<&str, [Option<&ScenarioResult>; 2]> = BTreeMap::new();
        for (side, column) in [before, after].into_iter().enumerate() {
            column.run.results.iter().for_each(|result| pairs.entry(&result.name).or_default()[side] = Some(result));
        }
        if !pairs.values().any(|pair| pair.iter().all(Option::is_some)) {
            let (earlier_label, later_label) = (before.label.clone(), after.label.clone());
            return Err(ReportError::DisjointRuns { earlier_label, later_label }.into());
        }
        let create_change = |(name, [before, after]): (&str, [Option<&ScenarioResult>; 2])| {
            let [old, new] = [before, after].map(|result| result.map(|result| result.verdict));
            Some(Change {
                name: name.to_owned(),
                before: old,
                after: new,
                description: describe_change(before, after)?,
            })
        };
        Ok(Self { since: before.label.clone(), scenarios: pairs.into_iter().filter_map(create_change).collect() })
    }
}

fn describe_change(before: Option<&ScenarioResult>, after: Option<&ScenarioResult>) -> Option<String> {
    let format_verdict = |result: Option<&ScenarioResult>| result.map_or("not run", |result| result.verdict.as_str());
    let (old, new) = (format_verdict(before), format_verdict(after));
    match before.zip(after) {
        Some((before, after)) if old == new && before.mismatches == after.mismatches => None,
        Some((before, after)) if before.text != after.text => Some(format!("{old} → {new}, and the scenario changed")),
        _ if old == new => Some(format!("still {new}, with another outcome")),
        _ => Some(format!("{old} → {new}")),
    }
}
