//! Probes: a few dense sessions that show how a client treats each root and each variant of a skill. One recording of
//! them serves three purposes: to [infer](crate::infer) a profile, as the scenarios that are [derived](derive_scenarios)
//! from a profile, and as a column of the [compatibility table](crate::compatibility).

mod derive;
mod roots;
mod sessions;

use skillsim_model::clients::generic::profile::{Duplicates, Listing, ModelInvocation};
use skillsim_model::clients::generic::{ClientProfile, Field};
use skillsim_sim::plan::ObservationKind;
use skillsim_sim::scenario::{Entry, Step};
use skillsim_sim::{Plan, Scenario};

pub use self::derive::derive_scenarios;
pub use self::roots::{Location, Root, list_candidate_roots, list_main_checkout_roots, list_profile_roots};
pub use self::sessions::*;
use crate::observe::{Key, Observation};

/// The client that a plan names does not affect what a subject is asked, so probes name one that always exists.
const PLACEHOLDER_CLIENT: &str = "agentskills";

/// One session.
#[derive(Clone, Debug)]
pub struct Probe {
    pub id: &'static str,
    /// The title and the launch conditions. Its tree has the control skill.
    pub base: Scenario,
    pub checks: Vec<ProbeCheck>,
}

/// One step of a probe, with the files that it is about. It does not depend on the files of other checks.
#[derive(Clone, Debug, Default)]
pub struct ProbeCheck {
    /// The fields that decide its result.
    pub fields: Vec<Field>,
    /// The roots that decide its result. Without any, a root that the probe uses.
    pub roots: Vec<Root>,
    pub entries: Vec<(String, Entry)>,
    /// The action, if any.
    pub step: Step,
    /// The names that are looked up in the listing.
    pub names: Vec<String>,
}

/// Returns the files that `observation` lists under `name`.
pub fn get_listed_files<'o>(observation: &'o Observation, name: &str) -> &'o [String] {
    observation.get(&Key { kind: ObservationKind::Listing, name: name.to_owned() })
}

pub fn get_invoked_files(observation: &Observation) -> &[String] {
    observation.get(&Key { kind: ObservationKind::Runs, name: String::new() })
}

impl ProbeCheck {
    fn is_invocation(&self) -> bool {
        self.step.call.is_some() || self.step.r#type.is_some()
    }

    /// The observations that are this check's result.
    pub fn list_keys(&self) -> Vec<Key> {
        let create_keys = |name: &String| {
            [ObservationKind::Listing, ObservationKind::Says].map(|kind| Key { kind, name: name.clone() })
        };
        let runs_key = self.is_invocation().then(|| Key { kind: ObservationKind::Runs, name: String::new() });
        self.names.iter().flat_map(create_keys).chain(runs_key).collect()
    }

    /// Returns the step that expects the results in `observation`.
    pub fn create_step(&self, observation: &Observation) -> Step {
        let mut step = self.step.clone();
        for key in self.list_keys() {
            let values = observation.get(&key);
            if key.kind != ObservationKind::Says || !values.is_empty() {
                key.kind.set_expectation(&mut step, &key.name, values);
            }
        }
        step
    }
}

impl Probe {
    /// The name of this probe in a recording, and of the scenario that is derived from it.
    pub fn format_name(&self, client_id: &str) -> String {
        format!("{client_id}/probes/{}", self.id)
    }

    /// Returns the scenario that has the files of `checks`, and `steps`.
    pub fn create_scenario(&self, client_id: &str, checks: &[ProbeCheck], steps: Vec<Step>) -> Scenario {
        let mut scenario = Scenario { client: client_id.to_owned(), steps, ..self.base.clone() };
        for (path, entry) in checks.iter().flat_map(|check| &check.entries) {
            scenario.tree.insert(path, entry.clone());
        }
        scenario
    }

    /// Returns the scenario that has only `check`, and expects the results in `observation`.
    pub fn isolate_check(&self, client_id: &str, check: &ProbeCheck, observation: &Observation) -> Scenario {
        self.create_scenario(client_id, std::slice::from_ref(check), vec![check.create_step(observation)])
    }

    /// Its expectations are placeholders, so that it has the digest and the capabilities of the derived scenario.
    pub fn create_plan(&self) -> Plan {
        let steps = self.checks.iter().map(|check| check.create_step(&Observation::default())).collect();
        Plan::new(&self.create_scenario(PLACEHOLDER_CLIENT, &self.checks, steps)).expect("a probe is a valid scenario")
    }
}

/// Whether the listing does not tell which copy of a name has precedence, so that only a call does.
pub fn needs_calls(profile: &ClientProfile) -> bool {
    profile.model_invocation == ModelInvocation::Supported
        && (profile.listing == Listing::Names || profile.duplicates == Duplicates::KeepAll)
}
