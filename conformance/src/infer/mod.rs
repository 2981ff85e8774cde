//! Learns a client's profile from the [probes](crate::probes).

mod fit;
mod roots;
mod writer;

use std::collections::BTreeSet;

use skillsim_model::Target;
use skillsim_model::clients::generic::profile::TieWinner;
use skillsim_model::clients::generic::{ClientProfile, Field};
use skillsim_sim::{Plan, Scenario};

pub use self::roots::{find_loaded_roots, find_pair_winners};
pub use self::writer::DefinitionText;
use crate::capability::Capabilities;
use crate::observe::Observation;
use crate::probes::{self, Probe, ProbeBuilder, Root};
use crate::{Result, Subject, process};

#[derive(Clone, Debug, thiserror::Error)]
pub enum InferError {
    #[error("the probe `{probe_id}` failed: {cause}")]
    ProbeFailed { probe_id: &'static str, cause: Box<crate::Error> },
    #[error("inference needs the capabilities `discovery` and `listing`, and {subject} lacks one")]
    Unsupported { subject: String },
    #[error(
        "{subject} listed no skill from any usual directory: give its own with --config-dir, or write its roots in \
        `profile`. A real client may also need an argument that trusts the project or enables skills"
    )]
    NoRoots { subject: String },
}

pub struct ProbeResult {
    pub probe: Probe,
    pub plan: Plan,
    pub observations: Vec<Observation>,
}

/// A check whose result no profile predicts.
pub struct Residual {
    /// The files of that check alone, with the subject's results as expectations.
    pub scenario: Scenario,
    pub details: Vec<String>,
}

pub struct Inference {
    pub profile: ClientProfile,
    /// Ties within one root follow neither alphabetical order.
    pub has_unordered_ties: bool,
    pub residuals: Vec<Residual>,
}

pub struct Prober<'a> {
    pub subject: &'a dyn Subject,
    /// The id in the names of the probes, and in the scenarios of residuals.
    pub client_id: &'a str,
    /// Names such as `.acme`, under which to look for roots.
    pub config_directories: &'a [String],
    /// Its roots are probed too, and its other fields are kept where the subject cannot be probed for them.
    pub known_profile: &'a ClientProfile,
    /// The candidates for `typed-prefix`.
    pub typed_prefixes: &'a [String],
    /// Every session so far, also after an error.
    pub results: Vec<ProbeResult>,
}

impl Prober<'_> {
    pub fn infer_profile(&mut self) -> Result<Inference> {
        let candidates = probes::list_candidate_roots(self.config_directories, self.known_profile);
        let subject = self.subject.name();
        let observations = self.run_probe(probes::create_roots_probe(&candidates))?;
        let observations = observations.ok_or_else(|| InferError::Unsupported { subject: subject.clone() })?;
        let builder = ProbeBuilder::new(find_loaded_roots(&candidates, &observations[0]));
        let builder = builder.ok_or(InferError::NoRoots { subject })?;
        let mut profile = self.known_profile.clone();
        profile.roots = roots::build_groups(&builder.roots, &[], &BTreeSet::new());

        self.run_and_fit(builder.create_files_probe(), &mut profile)?;
        let can_call = self.run_and_fit(builder.create_calls_probe(), &mut profile)?;
        let has_calls = can_call && probes::needs_calls(&profile);
        let precedence = self.run_probe(builder.create_precedence_probe(has_calls))?.unwrap_or_default();
        let no_repository = self.run_probe(builder.create_no_repository_probe(has_calls))?.unwrap_or_default();
        let roots_without_repository = no_repository.first().map(|first| find_loaded_roots(&candidates, first));
        let (roots, precedence) =
            self.probe_worktree(&builder, &candidates, has_calls)?.unwrap_or((builder.roots.clone(), precedence));
        let winners = find_pair_winners(&roots, &precedence);
        profile.roots = roots::build_groups(&roots, &winners, &roots_without_repository.unwrap_or_default());
        let fields = [Field::HiddenCopy, Field::MissingDescription, Field::LooseFilesExcept, Field::Precedence];
        fit::fit_fields(&mut profile, &fields, &self.results);
        for probe in builder.create_detail_probes(&profile) {
            self.run_and_fit(probe, &mut profile)?;
        }

        for prefix in self.typed_prefixes {
            let Some(observations) = self.run_probe(builder.create_typed_probe(prefix))? else { break };
            profile.typed_prefix = (!probes::get_invoked_files(&observations[0]).is_empty()).then(|| prefix.clone());
            if profile.typed_prefix.is_some() {
                fit::fit_fields(&mut profile, &[Field::UserInvocable], &self.results);
                break;
            }
            self.results.pop();
        }
        for probe in builder.create_optional_probes() {
            self.run_and_fit(probe, &mut profile)?;
        }
        profile.canonicalize();
        Ok(self.evaluate_profile(profile))
    }

    /// If the subject reads the main checkout of a linked worktree, returns all its roots and the results of their pairs.
    fn probe_worktree(
        &mut self,
        builder: &ProbeBuilder,
        candidates: &BTreeSet<Root>,
        has_calls: bool,
    ) -> Result<Option<(BTreeSet<Root>, Vec<Observation>)>> {
        let candidates = probes::list_main_checkout_roots(candidates);
        let Some(observations) = self.run_probe(builder.create_worktree_probe(&candidates))? else { return Ok(None) };
        let roots = &builder.roots | &find_loaded_roots(&candidates, &observations[0]);
        if roots == builder.roots {
            return Ok(None);
        }
        let precedence = self.run_probe(probes::create_main_checkout_probe(&roots, has_calls))?;
        Ok(precedence.map(|precedence| (roots, precedence)))
    }

    /// Returns `None` if the subject lacks a capability that `probe` requires.
    fn run_probe(&mut self, probe: Probe) -> Result<Option<Vec<Observation>>> {
        process::check_interrupt()?;
        let plan = probe.create_plan();
        if !self.subject.find_missing_capabilities(&plan)?.is_empty() {
            return Ok(None);
        }
        let observations = self.subject.observe(&probe.format_name(self.client_id), &plan);
        let observations =
            observations.map_err(|cause| InferError::ProbeFailed { probe_id: probe.id, cause: cause.into() })?;
        self.results.push(ProbeResult { probe, plan, observations: observations.clone() });
        Ok(Some(observations))
    }

    /// Returns whether the subject supports `probe`.
    fn run_and_fit(&mut self, probe: Probe, profile: &mut ClientProfile) -> Result<bool> {
        let mut fields: Vec<_> = probe.checks.iter().flat_map(|check| check.fields.clone()).collect();
        fields.dedup();
        let is_supported = self.run_probe(probe)?.is_some();
        if is_supported {
            fit::fit_fields(profile, &fields, &self.results);
        }
        Ok(is_supported)
    }

    fn evaluate_profile(&self, mut profile: ClientProfile) -> Inference {
        let (mut has_unordered_ties, mut residuals) = (false, Vec::new());
        for result in &self.results {
            let predictions = fit::predict_observations(&profile, result);
            for (check, (expected, actual)) in
                result.probe.checks.iter().zip(predictions.iter().zip(&result.observations))
            {
                let mut keys = check.list_keys();
                keys.retain(|key| expected.get(key) != actual.get(key));
                if check.fields.contains(&Field::TieWinner) {
                    let other_copies = keys.extract_if(.., |key| expected.get(key).len() == actual.get(key).len());
                    has_unordered_ties |= other_copies.count() > 0;
                }
                let details: Vec<_> = keys
                    .iter()
                    .map(|key| {
                        format!("{key}: the profile has {:?}, the subject {:?}", expected.get(key), actual.get(key))
                    })
                    .collect();
                if !details.is_empty() {
                    residuals.push(Residual {
                        scenario: result.probe.isolate_check(self.client_id, check, actual),
                        details,
                    });
                }
            }
        }
        if has_unordered_ties {
            profile.tie_winner = TieWinner::default();
        }
        Inference { profile, has_unordered_ties, residuals }
    }
}

/// A subject that is held to the rules of another target, such as the client that was inferred from it.
pub struct Retargeted<'a> {
    pub subject: &'a dyn Subject,
    pub target: Target,
}

impl Subject for Retargeted<'_> {
    fn name(&self) -> String {
        self.subject.name()
    }

    fn target(&self) -> Target {
        self.target
    }

    fn capabilities(&self, terminal: bool) -> Result<Capabilities> {
        self.subject.capabilities(terminal)
    }

    fn observe(&self, name: &str, plan: &Plan) -> Result<Vec<Observation>> {
        self.subject.observe(name, plan)
    }
}
