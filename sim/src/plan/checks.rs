//! From written expectations to checks.

use serde::{Deserialize, Serialize};

use super::{MarkedFile, ValidationError, paths};
use crate::scenario::{OrderedMap, Step, Values};

/// Sentinel values that an expectation can have instead of a file.
pub mod sentinel {
    pub const NOTHING: &str = "nothing";
    pub const ABSENT: &str = "absent";
    /// One of the client's own skills or commands.
    pub const BUNDLED: &str = "bundled";
    pub const NAME_ONLY: &str = "name-only";
    /// A file of the fixture, under a description that has no marker.
    pub const UNMARKED: &str = "unmarked";
    pub const ALREADY_LOADED: &str = "already-loaded";
    /// The file that the listing, or else the menu, has under the name that the step invokes.
    pub const AS_LISTED: &str = "as-listed";
    /// Inside an expected text, it matches any text.
    pub const WILDCARD: &str = "{{any}}";
    pub const CUT: &str = " (cut)";
    pub const ALLOWED: &str = "allowed";
    pub const REFUSED: &str = "refused";
    /// Replaces text from the body of a user's real file, which is never recorded.
    pub const NOT_RECORDED: &str = "[not recorded]";
}

/// An observable aspect of a session. [`Step`] documents the values of each.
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
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ObservationKind {
    Runs,
    Text,
    Variants,
    ShellIs,
    Menu,
    Listing,
    Says,
    /// It is derived from [`Self::Listing`], and is not part of an observation.
    Dropped,
    Scoped,
    Agents,
    Context,
    Instructions,
    /// The error of an aborted load. A step cannot expect one.
    Load,
    /// The `controls` that loaded. A step cannot expect them.
    Controls,
    /// The start of an adapter's description or body that has no marker. It is shown in failures, and never compared.
    Excerpt,
}

/// Where a step keeps its expectations of a kind.
enum Slot<'s> {
    Whole(&'s mut Option<Values>),
    ByName(&'s mut OrderedMap<Values>),
    Absent,
}

impl ObservationKind {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn as_str(self) -> &'static str {
        self.into()
    }

    fn get_slot(self, step: &mut Step) -> Slot<'_> {
        match self {
            Self::Runs => Slot::Whole(&mut step.runs),
            Self::Text => Slot::Whole(&mut step.text),
            Self::Variants => Slot::Whole(&mut step.variants),
            Self::ShellIs => Slot::Whole(&mut step.shell_is),
            Self::Menu => Slot::ByName(&mut step.menu),
            Self::Listing => Slot::ByName(&mut step.listing),
            Self::Says => Slot::ByName(&mut step.says),
            Self::Dropped => Slot::Whole(&mut step.dropped),
            Self::Scoped => Slot::ByName(&mut step.scoped),
            Self::Agents => Slot::ByName(&mut step.agents),
            Self::Context => Slot::Whole(&mut step.context),
            Self::Instructions => Slot::Whole(&mut step.instructions),
            Self::Load | Self::Controls | Self::Excerpt => Slot::Absent,
        }
    }

    /// The sentinels that this kind accepts besides files, or `None` if its values are free text.
    fn get_sentinels(self) -> Option<&'static [&'static str]> {
        match self {
            Self::Runs => Some(&[sentinel::ALREADY_LOADED, sentinel::AS_LISTED]),
            Self::ShellIs => Some(&[sentinel::ALLOWED, sentinel::REFUSED]),
            Self::Menu | Self::Agents => Some(&[sentinel::BUNDLED, sentinel::UNMARKED]),
            Self::Listing => Some(&[sentinel::BUNDLED, sentinel::UNMARKED, sentinel::NAME_ONLY]),
            Self::Context | Self::Instructions => Some(&[]),
            Self::Text | Self::Variants | Self::Says | Self::Dropped | Self::Scoped => None,
            Self::Load | Self::Controls | Self::Excerpt => None,
        }
    }

    /// Writes into `step` that this kind, under `name` if it has names, holds exactly `values`.
    pub fn set_expectation(self, step: &mut Step, name: &str, values: &[String]) {
        let written = |none: &str| match values {
            [] => none.into(),
            [one] => one.as_str().into(),
            several => Values::List(several.to_vec()),
        };
        match self.get_slot(step) {
            Slot::Whole(slot) => *slot = Some(written(sentinel::NOTHING)),
            Slot::ByName(slot) => slot.insert(name, written(sentinel::ABSENT)),
            Slot::Absent => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub kind: ObservationKind,
    /// Empty for a kind that has no names.
    pub name: String,
    pub expected: ExpectedValues,
}

/// The allowed outcomes, each a sorted list of values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExpectedValues(pub Vec<Vec<String>>);

pub(super) fn build_checks(step: &Step, files: &[MarkedFile]) -> Result<Vec<Check>, ValidationError> {
    let mut expectations = Step { change: OrderedMap::default(), actual: None, ..step.clone() };
    let mut checks = Vec::new();
    for &kind in ObservationKind::ALL {
        let written = match kind.get_slot(&mut expectations) {
            Slot::Whole(slot) => slot.take().map(|values| (String::new(), values)).into_iter().collect(),
            Slot::ByName(slot) => std::mem::take(&mut slot.0),
            Slot::Absent => continue,
        };
        for (name, values) in written {
            let outcomes = match values {
                Values::Text(one) => vec![vec![one]],
                Values::List(all) => vec![all],
                Values::Map(choice) => choice.any.into_iter().map(|one| vec![one]).collect(),
            };
            let expected =
                outcomes.iter().map(|values| parse_outcome(kind, values, files)).collect::<Result<_, _>>()?;
            checks.push(Check { kind, name, expected: ExpectedValues(expected) });
        }
    }
    Ok(checks)
}

fn parse_outcome(
    kind: ObservationKind,
    written: &[String],
    files: &[MarkedFile],
) -> Result<Vec<String>, ValidationError> {
    let present = written.iter().filter(|value| ![sentinel::NOTHING, sentinel::ABSENT].contains(&value.as_str()));
    let value = |value: &String| match kind.get_sentinels() {
        Some(sentinels) if !sentinels.contains(&value.as_str()) => resolve_label(value, sentinels, files),
        _ => Ok(value.trim().to_owned()),
    };
    let mut values = present.map(value).collect::<Result<Vec<_>, _>>()?;
    values.sort();
    Ok(values)
}

/// The one spelling of a marked file. A misspelt file must not pass for one that is absent.
fn resolve_label(written: &str, sentinels: &[&'static str], files: &[MarkedFile]) -> Result<String, ValidationError> {
    let (file, cut) = written.strip_suffix(sentinel::CUT).map_or((written, ""), |file| (file, sentinel::CUT));
    let label = paths::to_scenario_path(&paths::resolve_scenario_path(file.strip_suffix("/SKILL.md").unwrap_or(file))?);
    if files.iter().any(|file| file.label == label) {
        return Ok(label + cut);
    }
    let sentinels = [&[sentinel::NOTHING, sentinel::ABSENT], sentinels].concat();
    Err(ValidationError::UnknownFile { value: written.to_owned(), sentinels })
}

/// `checks`, with those that `actual` restates replaced.
pub(super) fn apply_overrides(checks: &[Check], mut actual: Vec<Check>) -> Vec<Check> {
    let restated = |check: &Check| actual.iter().any(|other| other.kind == check.kind && other.name == check.name);
    let kept: Vec<_> = checks.iter().filter(|check| !restated(check)).cloned().collect();
    actual.extend(kept);
    actual
}
