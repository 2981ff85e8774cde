//! Client releases, and ranges of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A release of a client, such as 2.1.358.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(with = "String")]
pub struct Release(pub u64, pub u64, pub u64);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a release: write three numbers, as in 2.1.358")]
pub struct InvalidRelease(pub String);

impl Release {
    pub fn satisfies(self, requirement: &semver::VersionReq) -> bool {
        requirement.matches(&semver::Version::new(self.0, self.1, self.2))
    }
}

impl FromStr for Release {
    type Err = InvalidRelease;

    fn from_str(text: &str) -> Result<Self, InvalidRelease> {
        match semver::Version::parse(text) {
            Ok(version) if version.pre.is_empty() => Ok(Self(version.major, version.minor, version.patch)),
            _ => Err(InvalidRelease(text.to_owned())),
        }
    }
}

impl TryFrom<String> for Release {
    type Error = InvalidRelease;

    fn try_from(text: String) -> Result<Self, InvalidRelease> {
        text.parse()
    }
}

impl From<Release> for String {
    fn from(release: Release) -> Self {
        release.to_string()
    }
}

impl fmt::Display for Release {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}.{}", self.0, self.1, self.2)
    }
}

/// The releases from `since` up to, but not including, `before`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ReleaseRange {
    pub since: Option<Release>,
    pub before: Option<Release>,
}

impl ReleaseRange {
    pub const ALL: Self = Self { since: None, before: None };

    pub const fn since(release: Release) -> Self {
        Self { since: Some(release), before: None }
    }

    pub const fn before(release: Release) -> Self {
        Self { since: None, before: Some(release) }
    }

    pub fn contains(self, release: Release) -> bool {
        self.since.is_none_or(|since| release >= since) && self.before.is_none_or(|before| release < before)
    }
}

impl fmt::Display for ReleaseRange {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self.since, self.before) {
            (None, None) => formatter.write_str("all"),
            (Some(since), None) => write!(formatter, ">={since}"),
            (None, Some(before)) => write!(formatter, "<{before}"),
            (Some(since), Some(before)) => write!(formatter, ">={since}, <{before}"),
        }
    }
}
