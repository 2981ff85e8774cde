//! Which rules the generated sessions of a run reached.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;
use skillsim_model::{BehaviorMode, ClientModel, RuleTrace, Target};
use skillsim_sim::generate::Case;

use crate::subject::Model;

/// The lists hold ids of the form `client/rule`, for rules that no session applied. Only a long run fills them.
#[derive(Debug, Default, Serialize)]
pub struct RuleCoverage {
    /// By client and rule, the number of sessions that applied the rule.
    #[serde(rename = "fired")]
    pub session_counts: BTreeMap<&'static str, BTreeMap<&'static str, u64>>,
    /// Rules whose mutant changes the observations of some session.
    #[serde(rename = "told_apart")]
    pub killed_mutants: Vec<String>,
    /// Rules that only note an open question, and have no effect on the model.
    pub open_questions: Vec<String>,
    #[serde(rename = "never_fired")]
    pub unreached_rules: Vec<String>,
}

impl RuleCoverage {
    /// Adds the applied rules of each session of one client.
    pub(super) fn add_sessions<'t>(&mut self, model: &ClientModel, applied_rules: impl Iterator<Item = &'t RuleTrace>) {
        let Target { client, release } = model.target;
        let counts = self.session_counts.entry(client.id).or_default();
        counts.extend(client.rules().iter().filter(|rule| rule.releases.contains(release)).map(|rule| (rule.id, 0)));
        for rule in applied_rules.flat_map(|rules| model.list_rules(rules)) {
            *counts.entry(rule.id).or_default() += 1;
        }
    }

    /// Runs the mutant of each rule that no session applied, such as a rule that says what a client does not do.
    pub(super) fn classify_unapplied_rules(
        &mut self,
        target: Target,
        cases: impl ParallelIterator<Item = Case> + Clone,
    ) {
        let (client, model) = (target.client, Model(ClientModel::new(target, BehaviorMode::Documented)));
        for rule in client.rules().iter().filter(|rule| self.session_counts[client.id].get(rule.id) == Some(&0)) {
            let mutant = Model(ClientModel::new(target, BehaviorMode::Documented).with_mutation(*rule));
            let list = if !rule.has_effect {
                &mut self.open_questions
            } else if cases.clone().any(|case| model.trace_plan(&case.plan) != mutant.trace_plan(&case.plan)) {
                &mut self.killed_mutants
            } else {
                &mut self.unreached_rules
            };
            list.push(format!("{}/{}", client.id, rule.id));
        }
    }
}
