//! The names that a whole scenario requires or allows, beyond the expectations of single steps.

use std::collections::BTreeSet;

use super::{ObservationKind, PlannedStep, ValidationError, paths};
use crate::scenario::Scenario;

#[derive(Clone, Debug, Default)]
pub struct ExpectedNames {
    /// Each must be in the menu or the listing after some step.
    pub controls: Vec<String>,
    /// With `exact`, the only names that the menu and the listing may have besides those of bundled skills.
    pub allowed: Option<BTreeSet<String>>,
}

impl ExpectedNames {
    pub(super) fn new(scenario: &Scenario, steps: &[PlannedStep]) -> Result<Self, ValidationError> {
        if !scenario.exact && !scenario.others.is_empty() {
            return Err(ValidationError::OthersWithoutExact);
        }
        let (controls, others) = (expand_ranges(&scenario.controls)?, expand_ranges(&scenario.others)?);
        let checks = steps.iter().flat_map(|step| step.checks.iter().chain(&step.actual));
        let expected_names = checks
            .filter(|check| check.kind != ObservationKind::Agents && !check.name.is_empty())
            .filter(|check| check.expected.0.iter().any(|outcome| !outcome.is_empty()))
            .map(|check| check.name.clone());
        let allowed = scenario.exact.then(|| expected_names.chain(others).chain(controls.clone()).collect());
        Ok(Self { controls, allowed })
    }
}

fn expand_ranges(written: &[String]) -> Result<Vec<String>, ValidationError> {
    let mut names = Vec::new();
    for name in written {
        names.extend(paths::expand_range(name)?);
        if names.len() > paths::MAX_COPY_COUNT {
            return Err(ValidationError::InvalidRange { key: name.clone(), max_copy_count: paths::MAX_COPY_COUNT });
        }
    }
    Ok(names)
}
