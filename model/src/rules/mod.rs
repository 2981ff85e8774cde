//! Rules: what each states, its source and its releases. A rule is its own switch, declared beside the code that applies it.

mod active;
mod release;
mod trace;

use std::sync::atomic::{AtomicUsize, Ordering};

pub use active::{ActiveRules, BehaviorMode};
pub use release::{InvalidRelease, Release, ReleaseRange};
use serde::{Deserialize, Serialize};
pub use trace::{Citations, RuleTrace};

/// The authority for a rule, which decides the verdict on an implementation that disagrees.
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
    schemars::JsonSchema,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Basis {
    /// The specification, or the vendor's docs or release notes, require it.
    Documented,
    /// The client guide advises it, or most real clients accept such input, so published skills rely on it.
    Recommended,
    /// The docs are silent, and the real client reliably does so.
    Observed,
    /// The docs leave it open, or the client varies.
    Unspecified,
}

/// One statement about a client.
#[derive(Debug)]
pub struct Rule {
    pub id: &'static str,
    pub statement: &'static str,
    pub basis: Basis,
    /// The page that states the rule or, where the docs are silent, the most closely related page.
    pub source: &'static str,
    pub releases: ReleaseRange,
    /// False if no real client that runs offline can show the rule.
    pub is_checked: bool,
    /// False if the rule only notes an open question, so that it has no mutant.
    pub has_effect: bool,
    pub deviation: Option<Deviation>,
    /// The rule's position in its [`RuleCatalog`], and so its bit in a [`RuleTrace`].
    index: AtomicUsize,
}

/// How the real client contradicts a documented rule.
#[derive(Debug)]
pub struct Deviation {
    pub statement: &'static str,
    pub releases: ReleaseRange,
}

const UNREGISTERED: usize = usize::MAX;

impl Rule {
    pub const fn new(basis: Basis, id: &'static str, source: &'static str, statement: &'static str) -> Self {
        let (releases, index) = (ReleaseRange::ALL, AtomicUsize::new(UNREGISTERED));
        Self { id, statement, basis, source, releases, is_checked: true, has_effect: true, deviation: None, index }
    }

    pub const fn since(mut self, release: Release) -> Self {
        self.releases.since = Some(release);
        self
    }

    pub const fn before(mut self, release: Release) -> Self {
        self.releases.before = Some(release);
        self
    }

    pub const fn without_check(self) -> Self {
        Self { is_checked: false, ..self }
    }

    pub const fn without_effect(self) -> Self {
        Self { has_effect: false, ..self }
    }

    pub const fn with_deviation(self, releases: ReleaseRange, statement: &'static str) -> Self {
        Self { deviation: Some(Deviation { statement, releases }), ..self }
    }

    pub fn get_deviation(&self, release: Release) -> Option<&Deviation> {
        self.deviation.as_ref().filter(|deviation| deviation.releases.contains(release))
    }
}

/// A handle to a [`Rule`], compared by identity.
#[derive(Clone, Copy)]
pub struct RuleId(pub &'static Rule);

impl RuleId {
    /// This rule if `condition` is true. A [`RuleTrace`] records the result either way.
    pub fn when(self, condition: bool) -> Option<Self> {
        condition.then_some(self)
    }

    fn index(self) -> usize {
        let index = self.0.index.load(Ordering::Relaxed);
        assert!(index != UNREGISTERED, "the rule `{}` is missing from its client's RuleCatalog", self.id);
        index
    }
}

impl std::ops::Deref for RuleId {
    type Target = Rule;

    fn deref(&self) -> &Rule {
        self.0
    }
}

impl PartialEq for RuleId {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for RuleId {}

impl std::fmt::Debug for RuleId {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.id)
    }
}

/// All rules of one client, in the order of its algorithm. A rule belongs to one catalog.
#[derive(Debug)]
pub struct RuleCatalog(Vec<RuleId>);

impl RuleCatalog {
    pub fn new(rules: Vec<RuleId>) -> Self {
        rules.iter().enumerate().for_each(|(index, rule)| rule.0.index.store(index, Ordering::Relaxed));
        Self(rules)
    }

    pub fn as_slice(&self) -> &[RuleId] {
        &self.0
    }
}

/// Declares each rule as a [`RuleId`] constant, and `RULES`, which lists them for the client's [`RuleCatalog`]:
/// `NAME = Basis("id", source, "Statement.").since(release);`
macro_rules! rules {
    ($($name:ident = $basis:ident($($argument:expr),+) $(.$method:ident($($value:expr),*))*;)+) => {
        $(pub(crate) const $name: $crate::rules::RuleId = {
            static RULE: $crate::rules::Rule =
                $crate::rules::Rule::new($crate::rules::Basis::$basis, $($argument),+)$(.$method($($value),*))*;
            $crate::rules::RuleId(&RULE)
        };)+
        pub(crate) const RULES: &[$crate::rules::RuleId] = &[$($name),+];
    };
}

pub(crate) use rules;
