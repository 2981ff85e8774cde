//! A client at one release, and the model of it.

use std::fmt;
use std::str::FromStr;

use super::Client;
use crate::resolver::{ClientDescription, SizeEstimates};
use crate::rules::{ActiveRules, BehaviorMode, InvalidRelease, Release, RuleId, RuleTrace};

/// A client at one release, written `claude-code` or `claude-code@2.1.257`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(into = "String")]
pub struct Target {
    pub client: &'static Client,
    pub release: Release,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TargetError {
    #[error("unknown client `{id}`: choose from {}", known_ids.join(", "))]
    UnknownClient { id: String, known_ids: Vec<&'static str> },
    #[error(transparent)]
    InvalidRelease(#[from] InvalidRelease),
    #[error("the rules of {id} start at {oldest}")]
    ReleaseTooOld { id: &'static str, oldest: Release },
}

impl Target {
    pub fn from_pinned(client: &'static Client) -> Self {
        Self { client, release: client.pinned }
    }

    /// A warning about how far the model of this target was checked.
    pub fn get_warning(self) -> Option<String> {
        let Self { client, release } = self;
        if let Some(reason) = client.unchecked_reason {
            return Some(format!("{} is unchecked: {reason}", client.id));
        }
        let pinned = client.next_major.filter(|next| release.0 >= next.0).unwrap_or(client.pinned);
        (release > pinned)
            .then(|| format!("{self} is newer than the pinned {pinned}: it is judged by the rules of that release"))
    }
}

impl FromStr for Target {
    type Err = TargetError;

    fn from_str(text: &str) -> Result<Self, TargetError> {
        let Some((id, release)) = text.split_once('@') else { return Client::from_id(text).map(Self::from_pinned) };
        let (client, release) = (Client::from_id(id)?, release.parse()?);
        if release < client.oldest {
            return Err(TargetError::ReleaseTooOld { id: client.id, oldest: client.oldest });
        }
        Ok(Self { client, release })
    }
}

impl<'de> serde::Deserialize<'de> for Target {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl From<Target> for String {
    fn from(target: Target) -> Self {
        target.to_string()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}@{}", self.client.id, self.release)
    }
}

/// The model of one target: its rules as documented or as they actually behave, with at most one rule mutated.
#[derive(Clone, Copy, Debug)]
pub struct ClientModel {
    pub target: Target,
    pub rules: ActiveRules,
    pub estimates: SizeEstimates,
}

impl ClientModel {
    pub fn new(target: Target, mode: BehaviorMode) -> Self {
        let estimates = SizeEstimates { bundled_description_factor: 1, token_limit_factor: 1.0 };
        Self { target, rules: ActiveRules::new(target.release, mode, None), estimates }
    }

    /// The mutant in which `rule` is disabled, or replaced by a plausible mistake.
    pub fn with_mutation(self, rule: RuleId) -> Self {
        Self { rules: ActiveRules::new(self.target.release, self.rules.mode, Some(rule)), ..self }
    }

    /// This model at both ends of the plausible sizes: bundled descriptions of no length and of twice their length,
    /// with token limits 20% lower and 25% higher.
    pub fn list_size_variants(self) -> [Self; 2] {
        [(0, 0.8), (2, 1.25)].map(|(bundled_description_factor, token_limit_factor)| Self {
            estimates: SizeEstimates { bundled_description_factor, token_limit_factor },
            ..self
        })
    }

    pub fn describe_client(&self) -> ClientDescription {
        (self.target.client.describe)(&self.rules)
    }

    /// Whether the client has a rule with `id`, and it is enabled.
    pub fn has_enabled_rule(&self, id: &str) -> bool {
        self.target.client.find_rule(id).is_some_and(|rule| self.rules.is_enabled(rule))
    }

    /// The enabled rules of `trace`, in the order of the client's catalog.
    pub fn list_rules<'a>(&'a self, trace: &'a RuleTrace) -> impl Iterator<Item = RuleId> {
        trace.iter(&self.target.client.catalog).filter(|rule| self.rules.is_enabled(*rule))
    }
}
