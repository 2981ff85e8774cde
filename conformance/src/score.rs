//! Verdict counts, in total and by the basis of the cited rules.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use skillsim_model::Basis;

use crate::evaluation::Verdict;
use crate::run::ScenarioResult;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub pass: usize,
    pub fail: usize,
    pub differs: usize,
    pub known: usize,
    pub unsupported: usize,
    pub error: usize,
}

impl Summary {
    pub fn from_results<'r>(results: impl IntoIterator<Item = &'r ScenarioResult>) -> Self {
        let mut summary = Self::default();
        results.into_iter().for_each(|result| summary.add(result.verdict));
        summary
    }

    fn add(&mut self, verdict: Verdict) {
        *match verdict {
            Verdict::Pass => &mut self.pass,
            Verdict::Fail => &mut self.fail,
            Verdict::Differs => &mut self.differs,
            Verdict::Known => &mut self.known,
            Verdict::Unsupported => &mut self.unsupported,
            Verdict::Error => &mut self.error,
        } += 1;
    }

    pub fn iter_counts(self) -> impl Iterator<Item = (Verdict, usize)> {
        Verdict::ALL.into_iter().zip([self.pass, self.fail, self.differs, self.known, self.unsupported, self.error])
    }

    fn get_total(self) -> usize {
        self.iter_counts().map(|(_, count)| count).sum()
    }
}

/// For each basis, the verdicts of the scenarios that cite a rule of that basis, on the steps that cite one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score(BTreeMap<Basis, Summary>);

impl Score {
    pub fn from_results(results: &[ScenarioResult]) -> Self {
        let mut summaries = BTreeMap::<Basis, Summary>::new();
        for result in results {
            let get_bases = |rule_ids: &[String]| -> BTreeSet<_> {
                rule_ids.iter().filter_map(|id| result.target.client.find_rule(id)).map(|rule| rule.basis).collect()
            };
            for basis in get_bases(&result.rules) {
                let verdict = result.get_partial_verdict(|rule_ids| get_bases(rule_ids).contains(&basis));
                summaries.entry(basis).or_default().add(verdict);
            }
        }
        Self(summaries)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns a shields.io endpoint document. Its color depends only on the documented rules.
    pub fn to_badge(&self, label: &str) -> Value {
        let color = match self.0.get(&Basis::Documented) {
            None => "lightgrey",
            Some(summary) if summary.pass == summary.get_total() => "brightgreen",
            Some(summary) if summary.fail + summary.known + summary.error == 0 => "yellow",
            Some(_) => "red",
        };
        let message = if self.is_empty() { "no rule cited".to_owned() } else { self.to_string() };
        json!({ "schemaVersion": 1, "label": label, "message": message, "color": color })
    }
}

/// For example `documented 20/31 (8 unsupported), observed 3/3`. The denominator includes unsupported scenarios.
impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (index, (basis, summary)) in self.0.iter().enumerate() {
            let separator = if index == 0 { "" } else { ", " };
            write!(formatter, "{separator}{} {}/{}", basis, summary.pass, summary.get_total())?;
            if summary.unsupported > 0 {
                write!(formatter, " ({} unsupported)", summary.unsupported)?;
            }
        }
        Ok(())
    }
}
