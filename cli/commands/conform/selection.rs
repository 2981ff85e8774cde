//! The choice of scenarios for `conform`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use skillsim_conformance::suite::{self, EmbeddedIndex, ExclusionReason, NamedScenario, Suite};
use skillsim_model::Target;

#[derive(clap::Args)]
pub struct SelectionArguments {
    /// Scenario files, directories of them, or names of embedded scenarios and topics [default: all embedded]
    #[arg(value_name = "SCENARIO")]
    scenarios: Vec<PathBuf>,
    /// Run only scenarios that cite this rule. Repeatable
    #[arg(long, value_name = "ID")]
    rule: Vec<String>,
    /// Run only scenarios whose name contains this text. Repeatable
    #[arg(long, value_name = "TEXT")]
    name: Vec<String>,
}

/// Loads each of `paths` from disk if it exists, and otherwise as a name prefix of embedded scenarios.
pub fn load_suite(paths: &[PathBuf]) -> Result<Suite> {
    let (existing_paths, prefixes): (Vec<_>, Vec<_>) = paths.iter().cloned().partition(|path| path.exists());
    let mut suite = Suite::load(&existing_paths)?;
    let embedded = skillsim::suite_where(|name| prefixes.iter().any(|prefix| Path::new(name).starts_with(prefix)))?;
    let has_match = |prefix: &PathBuf| embedded.iter().any(|scenario| Path::new(&scenario.name).starts_with(prefix));
    if let Some(unknown) = prefixes.iter().find(|prefix| !has_match(prefix)) {
        bail!("{}: there is no such file, directory or embedded scenario", unknown.display());
    }
    suite.scenarios.extend(embedded);
    Ok(suite)
}

impl SelectionArguments {
    /// Returns the scenarios of all shards.
    pub fn select_scenarios(&self, targets: &[Target]) -> Result<Suite> {
        let is_unknown = |id: &&String| targets.iter().all(|target| target.client.find_rule(id).is_none());
        if let Some(unknown) = self.rule.iter().find(is_unknown) {
            bail!("unknown rule `{unknown}`: `skillsim rules` lists them");
        }
        let mut suite = if self.scenarios.is_empty() {
            let is_for_target = |name: &str| targets.iter().any(|target| Path::new(name).starts_with(target.client.id));
            Suite { scenarios: skillsim::suite_where(is_for_target)?, exclusions: Vec::new() }
        } else {
            load_suite(&self.scenarios)?
        };
        suite.exclude_scenarios(|scenario| match targets.iter().find(|target| target.client == scenario.plan.client) {
            None => Some(ExclusionReason::OtherClient),
            Some(_) if !self.matches_filters(scenario) => Some(ExclusionReason::Filtered),
            Some(target) => (!scenario.is_for(*target)).then_some(ExclusionReason::OtherRelease),
        });
        if suite.scenarios.is_empty() {
            bail!("nothing was evaluated: {}", suite::format_exclusions(&suite.exclusions).join("; "));
        }
        Ok(suite)
    }

    /// Only a run of the whole embedded suite reports or deletes the stored entries of removed scenarios.
    pub fn create_embedded_index(&self, targets: &[Target]) -> EmbeddedIndex {
        let is_whole_suite = self.scenarios.is_empty() && self.rule.is_empty() && self.name.is_empty();
        skillsim::create_embedded_index(if is_whole_suite { targets } else { &[] })
    }

    fn matches_filters(&self, scenario: &NamedScenario) -> bool {
        (self.rule.is_empty() || scenario.plan.rules().any(|rule| self.rule.iter().any(|id| id == rule.id)))
            && (self.name.is_empty() || self.name.iter().any(|text| scenario.name.contains(text)))
    }
}
