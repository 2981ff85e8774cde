//! The embedded conformance suite for skill discovery. To check a Rust implementation against it,
//! implement [`Adapter`], and call [`assert_conforms`] from a test.

#[doc(hidden)]
pub mod output;
mod testing;
#[doc(hidden)]
pub mod verdicts;

use std::path::Path;

use rayon::prelude::*;
pub use skillsim_conformance::capability::Capabilities;
use skillsim_conformance::probes;
pub use skillsim_conformance::protocol::{Entry, Hello, Report, Start};
pub use skillsim_conformance::run::Run;
use skillsim_conformance::suite::{EmbeddedIndex, NamedScenario};
pub use skillsim_conformance::{Adapter, Capability, Error, Result, Verdict};
use skillsim_model::Client;
pub use skillsim_model::{Event, Target};

pub use crate::testing::{assert_conforms, assert_conforms_except, conform};

static SCENARIOS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/scenarios.rs"));
static SWEEPS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sweeps.rs"));

/// Every embedded scenario, by name.
pub fn suite() -> Result<Vec<NamedScenario>> {
    suite_where(|_| true)
}

/// The embedded scenarios that apply to one release of a client.
pub fn suite_for(target: Target) -> Result<Vec<NamedScenario>> {
    let mut suite = suite_where(|name| Path::new(name).starts_with(target.client.id))?;
    suite.retain(|scenario| scenario.is_for(target));
    Ok(suite)
}

/// The embedded scenarios whose names satisfy `predicate`. A name is `client/topic/scenario`.
pub fn suite_where(predicate: impl Fn(&str) -> bool + Sync) -> Result<Vec<NamedScenario>> {
    let deriving_clients: Vec<_> =
        Client::list_all().filter(|client| client.get_deriving_profile().is_some()).collect();
    // A definition file may replace a client that has written scenarios.
    let is_replaced = |name: &str| deriving_clients.iter().any(|client| Path::new(name).starts_with(client.id));
    let written = SCENARIOS.par_iter().filter(|(name, _)| predicate(name) && !is_replaced(name));
    let written =
        written.map(|(name, text)| NamedScenario::new(name, (*text).to_owned()).map(|scenario| vec![scenario]));
    let derived = deriving_clients.par_iter().map(|client| probes::derive_scenarios(client, &predicate));
    Ok(written.chain(derived).collect::<std::result::Result<Vec<_>, _>>()?.into_iter().flatten().collect())
}

#[doc(hidden)]
pub fn create_embedded_index(targets: &[Target]) -> EmbeddedIndex {
    // The scenarios that a profile yields are not in `names`, and must not count as removed.
    let clients = targets.iter().map(|target| target.client).filter(|client| client.get_deriving_profile().is_none());
    let client_ids = clients.map(|client| client.id).collect();
    EmbeddedIndex { client_ids, names: SCENARIOS.iter().map(|(name, _)| *name).collect() }
}

/// The text of the embedded sweep for `client_id`.
#[doc(hidden)]
pub fn find_sweep(client_id: &str) -> Option<&'static str> {
    SWEEPS.iter().find(|(name, _)| *name == client_id).map(|(_, text)| *text)
}
