//! Generated sessions: small file trees whose skill names collide, and a sequence of steps in each. A session is a
//! scenario without expectations, so a finding can be saved and run as one.
//!
//! One generator serves every client. A [`GeneratorProfile`] lists a client's roots, names, frontmatter keys, settings
//! and steps as data.

mod claude_code;
pub mod collisions;
mod defined;
mod frontmatter;
mod generator;
mod layout;
mod patch;
pub mod profile;
pub(crate) mod sampler;
mod shrink;
mod skills;
mod steps;
mod template;
pub mod variants;

use proptest::strategy::{NewTree, Strategy};
use proptest::test_runner::{TestRng, TestRunner};
use skillsim_model::Client;

use self::generator::Generator;
pub use self::profile::GeneratorProfile;
pub use self::sampler::create_seeded_runner;
use self::sampler::{Sampler, create_rng};
pub use self::shrink::{ScenarioValueTree, shrink_case};
use crate::scenario::RequiredCapability;
use crate::{Plan, Scenario};

/// The generator can write below one of its own symlinks, which is invalid. It then starts again, at most this often.
const MAX_ATTEMPT_COUNT: usize = 100;

/// A valid scenario and its plan.
#[derive(Clone, Debug)]
pub struct Case {
    pub scenario: Scenario,
    pub plan: Plan,
}

impl Case {
    /// Returns `None` if `scenario` is invalid.
    pub fn new(scenario: Scenario) -> Option<Self> {
        Some(Self { plan: Plan::new(&scenario).ok()?, scenario })
    }
}

/// The proptest strategy for the sessions of one client.
#[derive(Clone, Copy, Debug)]
pub struct ScenarioStrategy {
    client: &'static Client,
    profile: &'static GeneratorProfile,
    includes_unspecified: bool,
    density: u8,
    required_capability: RequiredCapability,
}

impl ScenarioStrategy {
    pub fn new(client: &'static Client, profile: &'static GeneratorProfile) -> Self {
        Self {
            client,
            profile,
            includes_unspecified: false,
            density: 1,
            required_capability: RequiredCapability::Discovery,
        }
    }

    /// Returns `None` if `client` has no [`GeneratorProfile`].
    pub fn from_client(client: &'static Client) -> Option<Self> {
        GeneratorProfile::from_client(client).map(|profile| Self::new(client, profile))
    }

    /// Includes the inputs of [`GeneratorProfile::unspecified_inputs`]. Properties hold for them, but they have no
    /// single outcome to compare a subject with.
    pub fn with_unspecified_inputs(self) -> Self {
        Self { includes_unspecified: true, ..self }
    }

    /// Multiplies the odds of each feature, and the maximum number of files and steps, by `density`.
    pub fn with_density(self, density: u8) -> Self {
        Self { density, ..self }
    }

    /// For `parsing` and `scanning`, a session has one root, no settings and no client-specific frontmatter keys.
    pub fn with_required_capability(self, required_capability: RequiredCapability) -> Self {
        Self { required_capability, ..self }
    }

    /// Returns a sequence of cases that depends only on `seed` and `case_number`. A caller takes the first that it can use.
    pub fn generate_cases(self, seed: u64, case_number: u64) -> impl Iterator<Item = Case> {
        let mut runner = sampler::create_runner(create_rng(seed, case_number));
        std::iter::from_fn(move || self.generate_case(|| runner.new_rng()))
    }

    fn generate_case(self, mut create_rng: impl FnMut() -> TestRng) -> Option<Case> {
        (0..MAX_ATTEMPT_COUNT).find_map(|_| {
            let mut generator = Generator::new(self, Sampler::new(create_rng(), self.density));
            if generator.is_for_library() {
                generator.add_root(self.profile.project_roots.first()?, "");
                generator.add_skills();
            } else {
                generator.add_layout();
                generator.apply_patches(&self.profile.before_skills);
                if let Some(profile) = self.client.get_deriving_profile() {
                    defined::generate_session(&mut generator, profile);
                    return Case::new(generator.scenario);
                }
                if self.client.id == "claude-code" {
                    claude_code::generate_session(&mut generator);
                    return Case::new(generator.scenario);
                }
                generator.add_skills();
                generator.apply_patches(&self.profile.after_skills);
            }
            generator.add_steps();
            Case::new(generator.scenario)
        })
    }
}

impl Strategy for ScenarioStrategy {
    type Tree = ScenarioValueTree;
    type Value = Case;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let error = || format!("no valid {} scenario in {MAX_ATTEMPT_COUNT} attempts", self.client.id).into();
        self.generate_case(|| runner.new_rng()).map(ScenarioValueTree::new).ok_or_else(error)
    }
}
