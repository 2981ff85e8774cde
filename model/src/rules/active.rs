//! Which rules apply to one session. Release ranges, deviations and mutants are all decided here.

use super::{Release, RuleId};

/// Which behaviour the model follows where a client contradicts its docs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BehaviorMode {
    Documented,
    Actual,
}

#[derive(Clone, Copy, Debug)]
pub struct ActiveRules {
    pub release: Release,
    pub mode: BehaviorMode,
    mutated_rule: Option<RuleId>,
}

impl ActiveRules {
    pub fn new(release: Release, mode: BehaviorMode, mutated_rule: Option<RuleId>) -> Self {
        Self { release, mode, mutated_rule }
    }

    /// Whether `rule` applies to this release and is not mutated. The `else` branch of this test is the rule's mutant.
    pub fn is_enabled(&self, rule: RuleId) -> bool {
        self.mutated_rule != Some(rule) && rule.releases.contains(self.release)
    }

    /// For a rule whose mutant differs from the behaviour of releases outside its range.
    pub fn is_mutated(&self, rule: RuleId) -> bool {
        self.mutated_rule == Some(rule) && rule.releases.contains(self.release)
    }

    /// Whether the model follows the deviation of `rule` instead of its statement.
    pub fn is_deviating(&self, rule: RuleId) -> bool {
        self.mode == BehaviorMode::Actual && self.is_enabled(rule) && rule.get_deviation(self.release).is_some()
    }

    /// Whether `rule` is enabled and the model follows its statement.
    pub fn follows_docs(&self, rule: RuleId) -> bool {
        self.is_enabled(rule) && !self.is_deviating(rule)
    }

    /// The first enabled rule whose condition is true. The order of `candidates` is their precedence.
    pub fn find_applicable<const N: usize>(&self, candidates: [(RuleId, bool); N]) -> Option<RuleId> {
        candidates.into_iter().find(|(rule, condition)| *condition && self.is_enabled(*rule)).map(|(rule, _)| rule)
    }

    /// `rule`, if `condition` is true and the rule is enabled.
    pub fn filter_rule(&self, rule: RuleId, condition: bool) -> Option<RuleId> {
        rule.when(condition && self.is_enabled(rule))
    }
}
