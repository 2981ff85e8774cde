//! The capabilities that an adapter declares and a scenario requires.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use skillsim_model::Event;
use skillsim_model::types::{LaunchOptions, Platform, Surface};
use skillsim_sim::Plan;
use skillsim_sim::plan::{DEFAULT_MESSAGE, ObservationKind};
use skillsim_sim::scenario::RequiredCapability;
use strum::VariantArray;

pub type Capabilities = BTreeSet<Capability>;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Capability {
    /// Reads the files in `skill_files`.
    Parsing,
    /// Finds the skills in `skills_root`. It implies `parsing`.
    Scanning,
    /// Finds the skill roots too, from the working and home directories. It implies `scanning`.
    Discovery,
    /// Reports `menu`.
    Menu,
    /// Reports `listing`.
    Listing,
    /// Reports `agents`, and handles the event `delegate`.
    Agents,
    /// Reports skill bodies in `context`.
    Context,
    /// Reports instruction files in `context`.
    Instructions,
    /// Handles a `turn`, and reports `ran` and `variants`.
    Type,
    /// Handles a `turn` with a `call`, and reports `ran` and `variants` for it.
    Call,
    /// Handles a `turn` with a `shell` command, and reports `shell_allowed`.
    Shell,
    /// Handles `read`, `write`, `search` and `mention`.
    Touch,
    /// Handles `changed`.
    Watch,
    /// Handles `reload`.
    Reload,
    /// Handles `cd` and `add-dir`, and the option `terminal`.
    Terminal,
    /// Handles `clear` and `compact`.
    Conversation,
    /// Handles `restart`.
    Restart,
    /// Handles the option `add-dirs`.
    AddDirs,
    /// Handles the option `plugin-dirs` and the event `reload-plugins`.
    Plugins,
    /// Handles the other flags and variables of the client.
    Options,
    /// Reads system directories under `system_root`.
    SystemRoot,
    /// Handles the options `signed-in` and `surface`.
    Account,
    /// Handles the option `platform`.
    Platforms,
    /// Runs on a filesystem that ignores case. Only a subject in memory can.
    IgnoreCase,
    /// Runs on a filesystem that distinguishes case. It depends on the temporary directory, and needs no declaration.
    MatchCase,
}

impl Capability {
    pub fn get_all_except(excluded: &[Self]) -> Capabilities {
        let declarable = Self::VARIANTS.iter().copied().filter(|capability| *capability != Self::MatchCase);
        declarable.filter(|capability| !excluded.contains(capability)).collect()
    }

    /// Returns the capability that is required to report `kind`.
    pub fn for_facet(kind: ObservationKind) -> Self {
        match kind {
            ObservationKind::Runs | ObservationKind::Text | ObservationKind::Variants => Self::Type,
            ObservationKind::ShellIs => Self::Shell,
            ObservationKind::Load | ObservationKind::Controls | ObservationKind::Excerpt => Self::Parsing,
            ObservationKind::Menu => Self::Menu,
            ObservationKind::Listing | ObservationKind::Says | ObservationKind::Dropped | ObservationKind::Scoped => {
                Self::Listing
            }
            ObservationKind::Agents => Self::Agents,
            ObservationKind::Context => Self::Context,
            ObservationKind::Instructions => Self::Instructions,
        }
    }

    /// Returns the capabilities that are required to handle `event`.
    pub fn for_event(event: &Event) -> Vec<Self> {
        match event {
            Event::Look => vec![],
            Event::Read { .. } | Event::Write { .. } | Event::Search { .. } | Event::Mention { .. } => {
                vec![Self::Touch]
            }
            Event::Changed { .. } => vec![Self::Watch],
            Event::Reload => vec![Self::Reload],
            Event::ReloadPlugins => vec![Self::Plugins, Self::Reload],
            Event::Cd { .. } | Event::AddDir { .. } => vec![Self::Terminal],
            Event::Clear | Event::Compact => vec![Self::Conversation],
            Event::Restart => vec![Self::Restart],
            Event::Turn { text, call, shell } => {
                let is_typed = call.is_none() || text != DEFAULT_MESSAGE;
                [is_typed.then_some(Self::Type), call.as_ref().map(|_| Self::Call), shell.as_ref().map(|_| Self::Shell)]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            Event::Delegate { .. } => vec![Self::Agents, Self::Type],
        }
    }
}

/// Returns the capabilities that are required to run and evaluate `plan`.
pub fn get_required_capabilities(plan: &Plan) -> Capabilities {
    let options = &plan.options;
    let LaunchOptions { add_dirs, plugin_dirs, terminal, signed_in, surface, platform, .. } = options.clone();
    let with_dedicated_capability =
        LaunchOptions { add_dirs, plugin_dirs, terminal, signed_in, surface, platform, ..LaunchOptions::default() };
    let conditions = [
        (Capability::Parsing, plan.required_capability == RequiredCapability::Parsing),
        (Capability::Scanning, plan.required_capability == RequiredCapability::Scanning),
        (Capability::Discovery, plan.required_capability == RequiredCapability::Discovery),
        (Capability::Terminal, options.terminal),
        (Capability::AddDirs, !options.add_dirs.is_empty()),
        (Capability::Plugins, !options.plugin_dirs.is_empty()),
        (Capability::Options, *options != with_dedicated_capability),
        (Capability::SystemRoot, plan.uses_system_root()),
        (Capability::Account, options.signed_in || options.surface != Surface::Local),
        (Capability::Platforms, options.platform != Platform::Linux),
        (Capability::IgnoreCase, plan.ignore_case),
    ];
    let mut required: Capabilities =
        conditions.into_iter().filter_map(|(capability, is_required)| is_required.then_some(capability)).collect();
    for step in &plan.steps {
        let for_event = Capabilities::from_iter(Capability::for_event(&step.event));
        let kinds = step.checks.iter().map(|check| check.kind).filter(|kind| !is_reported(*kind, &for_event));
        required.extend(kinds.map(Capability::for_facet).chain(for_event.clone()));
    }
    required
}

/// Whether a subject with `declared` reports `kind`. `call` reports the same fields as `type`.
pub fn is_reported(kind: ObservationKind, declared: &Capabilities) -> bool {
    match Capability::for_facet(kind) {
        Capability::Type => declared.contains(&Capability::Type) || declared.contains(&Capability::Call),
        capability => declared.contains(&capability),
    }
}

/// Returns the members of `required` that `declared` neither contains nor implies.
pub fn find_missing_capabilities(required: &Capabilities, declared: &Capabilities) -> Capabilities {
    let is_declared = |capability: &Capability| match capability {
        Capability::Parsing | Capability::Scanning => {
            declared.range(capability..=&Capability::Discovery).next().is_some()
        }
        other => declared.contains(other),
    };
    required.iter().copied().filter(|capability| !is_declared(capability)).collect()
}
