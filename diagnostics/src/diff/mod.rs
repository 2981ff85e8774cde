//! The changes between two sessions in one directory: of two revisions, or of two releases of a client.

mod cause;
mod restrictions;
mod state;

use std::cell::OnceCell;
use std::collections::BTreeMap;

use serde::Serialize;
use skillsim_model::types::SkipReason;
use skillsim_model::{AbsolutePathBuf, FileSystem};

pub use self::cause::Cause;
pub use self::state::SessionState;
use self::state::SkillState;
use crate::status::{BudgetLoss, ListingDetail};

const MODEL_FLAG: &str = "disable-model-invocation";
/// The part of a file that is compared for edits.
const MAX_COMPARED_BYTES: usize = 16 << 20;

/// The regressions come first. It displays as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ChangeKind {
    GuardLost,
    ToolsWidened,
    Replaced,
    Removed,
    Disabled,
    Conditional,
    DescriptionDropped,
    DescriptionTruncated,
    Added,
    Enabled,
    Moved,
    Edited,
}

impl ChangeKind {
    pub fn is_regression(self) -> bool {
        self < Self::Added
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Change {
    pub kind: ChangeKind,
    pub name: String,
    /// The canonical path of the file in the head, or in the base if the head lacks the skill. `None` if it is bundled.
    pub path: Option<AbsolutePathBuf>,
    pub message: String,
    pub cause: Cause,
}

pub fn compare_sessions(base: &SessionState, head: &SessionState) -> Vec<Change> {
    let mut skills_by_name: BTreeMap<&str, [Vec<&SkillState>; 2]> = BTreeMap::new();
    for (side, session) in [base, head].into_iter().enumerate() {
        session.skills.iter().for_each(|skill| skills_by_name.entry(&skill.name).or_default()[side].push(skill));
    }
    let typed_skills = head.skills.iter().flat_map(|skill| skill.typed_names.iter().map(move |name| (&**name, skill)));
    let (head_by_typed_name, budget_cause) = (typed_skills.collect(), OnceCell::new());
    let mut comparison = Comparison { base, head, head_by_typed_name, budget_cause, changes: Vec::new() };
    for [mut old_skills, mut new_skills] in skills_by_name.into_values() {
        let predicates: [fn(&SkillState, &SkillState) -> bool; 3] =
            [|old, new| old.path == new.path, |old, new| old.canonical_path == new.canonical_path, |_, _| true];
        for is_match in predicates {
            old_skills.retain(|old| {
                let index = new_skills.iter().position(|new| is_match(old, new));
                index.map(|index| comparison.compare_skills(old, new_skills.remove(index))).is_none()
            });
        }
        old_skills.into_iter().for_each(|old| comparison.record_removal(old));
        new_skills.into_iter().for_each(|new| comparison.record_addition(new));
    }
    comparison.changes
}

struct Comparison<'a> {
    base: &'a SessionState<'a>,
    head: &'a SessionState<'a>,
    head_by_typed_name: BTreeMap<&'a str, &'a SkillState>,
    budget_cause: OnceCell<Cause>,
    changes: Vec<Change>,
}

/// The file of `skill` without carriage returns, which a checkout may have added.
fn read_normalized(fs: &dyn FileSystem, skill: &SkillState) -> Option<Vec<u8>> {
    let mut bytes = fs.read_file(skill.canonical_path.as_ref()?, MAX_COMPARED_BYTES).ok()?.bytes;
    if bytes.contains(&b'\r') {
        bytes.retain(|byte| *byte != b'\r');
    }
    Some(bytes)
}

fn describe_file(skill: &SkillState) -> &str {
    skill.canonical_path.as_ref().map_or("a bundled skill", |path| path.as_str())
}

impl Comparison<'_> {
    fn record_change(&mut self, kind: ChangeKind, skill: &SkillState, message: impl Into<String>, cause: Cause) {
        let (name, path) = (skill.name.clone(), skill.canonical_path.clone());
        self.changes.push(Change { kind, name, path, message: message.into(), cause });
    }

    fn record_removal(&mut self, old: &SkillState) {
        let successor = self.head_by_typed_name.get(&*old.name).copied();
        if let Some(new) = successor.filter(|new| new.name != old.name) {
            return self.compare_skills(old, &SkillState { name: old.name.clone(), ..new.clone() });
        }
        let reason = self.head.find_skipped_file(old).map(|file| &file.reason);
        let kind = match reason {
            Some(SkipReason::Disabled | SkipReason::NotInvocable) => ChangeKind::Disabled,
            Some(SkipReason::SourceDisabled(_) | SkipReason::PluginDisabled { .. }) => ChangeKind::Disabled,
            Some(SkipReason::Shadowed { .. }) if successor.is_none() => ChangeKind::Replaced,
            _ => ChangeKind::Removed,
        };
        let renamed = self.head.skills.iter().find(|new| new.path.is_some() && new.path == old.path);
        let message = match (reason, renamed) {
            (Some(reason), _) => format!("it no longer loads: {reason}"),
            (None, Some(new)) => format!("it is now called `{}`", new.name),
            (None, None) => "it no longer loads".to_owned(),
        };
        let key = if kind == ChangeKind::Disabled { MODEL_FLAG } else { "name" };
        self.record_change(kind, old, message, self.find_cause(Some(old), None, key));
    }

    fn record_addition(&mut self, new: &SkillState) {
        let was_guarded = self.base.find_skipped_file(new).is_some_and(|file| match file.reason {
            SkipReason::Disabled => true,
            SkipReason::NotInvocable => new.is_model_invocable,
            SkipReason::SourceDisabled(_) | SkipReason::PluginDisabled { .. } => {
                cause::find_rejected_settings(self.head, self.base).is_some()
            }
            _ => false,
        });
        let (kind, message, key) = match new.budget_loss {
            _ if was_guarded => (ChangeKind::GuardLost, "it was disabled, and now loads".to_owned(), MODEL_FLAG),
            _ if new.is_pending => (ChangeKind::Added, "it loads once a file matches its `paths`".to_owned(), "name"),
            Some(loss) => (ChangeKind::Added, format!("it now loads, and {loss}"), "name"),
            None => (ChangeKind::Added, "it now loads".to_owned(), "name"),
        };
        self.record_change(kind, new, message, self.find_cause(None, Some(new), key));
    }

    /// Compares two skills that have one name.
    fn compare_skills(&mut self, old: &SkillState, new: &SkillState) {
        let change_count = self.changes.len();
        let is_edited = read_normalized(self.base.fs, old) != read_normalized(self.head.fs, new);
        if old.canonical_path != new.canonical_path {
            let exists = |fs: &dyn FileSystem, skill: &SkillState| {
                skill.canonical_path.as_ref().is_none_or(|path| fs.exists(path))
            };
            let is_moved =
                !is_edited && (old.path == new.path || !exists(self.head.fs, old) && !exists(self.base.fs, new));
            let (kind, message) = match is_moved {
                true => (ChangeKind::Moved, format!("it has the contents that {} had", describe_file(old))),
                false => (
                    ChangeKind::Replaced,
                    format!("the name runs {} instead of {}", describe_file(new), describe_file(old)),
                ),
            };
            self.record_change(kind, new, message, self.find_cause(Some(old), Some(new), "name"));
        }
        let mut findings = restrictions::compare_restrictions(old, new, self.head.fs);
        if !old.is_pending && !new.is_pending {
            let is_replaced = self.compare_typed_names(old, new);
            findings.extend(compare_listings(old, new).filter(|_| !is_replaced));
        }
        for (kind, message, key) in findings {
            let cause = match (old.budget_loss, new.budget_loss) {
                (Some(_), _) | (_, Some(_)) if key == "description" => self.find_budget_cause(old, new),
                _ => self.find_cause(Some(old), Some(new), key),
            };
            self.record_change(kind, new, message, cause);
        }
        if self.changes.len() == change_count {
            if is_edited {
                self.record_change(
                    ChangeKind::Edited,
                    new,
                    "its text changed",
                    self.find_cause(Some(old), Some(new), ""),
                );
            } else if old.description != new.description || old.typed_names != new.typed_names {
                let cause = self.find_cause(Some(old), Some(new), "");
                self.record_change(ChangeKind::Edited, new, "the client presents it differently", cause);
            }
        }
    }

    /// Records the names that no longer run the skill when typed. Returns whether another skill took its own name.
    fn compare_typed_names(&mut self, old: &SkillState, new: &SkillState) -> bool {
        let mut is_replaced = false;
        for name in old.typed_names.iter().filter(|name| !new.typed_names.contains(name)) {
            let is_alias = *name != new.name;
            let (kind, skill, message, key) = match self.head_by_typed_name.get(&**name).copied() {
                Some(other) if other.canonical_path == new.canonical_path => continue,
                Some(other) => {
                    is_replaced |= !is_alias;
                    let message = format!("the name runs {} instead of {}", describe_file(other), describe_file(old));
                    (ChangeKind::Replaced, other, message, "name")
                }
                None if is_alias && new.typed_names.is_empty() && old.typed_names.contains(&old.name) => continue,
                None if is_alias => {
                    (ChangeKind::Removed, new, format!("this name no longer runs `{}`", new.name), "name")
                }
                None => (ChangeKind::Disabled, new, "typing its name no longer runs it".to_owned(), "user-invocable"),
            };
            let is_new_duplicate = |other: &&SkillState| {
                other.name == *name && !self.base.skills.iter().any(|old| old.name == *name && old.path == other.path)
            };
            let cause = match self.head.skills.iter().find(is_new_duplicate) {
                Some(duplicate) => self.find_cause(None, Some(duplicate), "name"),
                None => self.find_cause(Some(old), Some(skill), key),
            };
            self.record_change(kind, &SkillState { name: name.clone(), ..skill.clone() }, message, cause);
        }
        if old.typed_names.is_empty() && !new.typed_names.is_empty() {
            let cause = self.find_cause(Some(old), Some(new), "user-invocable");
            self.record_change(ChangeKind::Enabled, new, "typing its name now runs it", cause);
        }
        is_replaced
    }
}

/// A change's kind and message, and the frontmatter key that can cause it.
type Finding = (ChangeKind, String, &'static str);

/// Compares what the LLM is told of a skill that it may invoke in both sessions.
fn compare_listings(old: &SkillState, new: &SkillState) -> Option<Finding> {
    if old.is_model_invocable != new.is_model_invocable {
        return None;
    }
    let get_rank = |skill: &SkillState| match skill.listing_detail {
        ListingDetail::Nothing => 0,
        ListingDetail::Name => 1,
        ListingDetail::Description if skill.budget_loss.is_some() => 2,
        ListingDetail::Description => 3,
    };
    let get_length = |skill: &SkillState| skill.description.as_ref().map_or(0, String::len);
    let is_cut_further = get_rank(old) == 2 && get_rank(new) == 2 && get_length(new) < get_length(old);
    let (kind, message) = match new.budget_loss {
        _ if get_rank(new) > get_rank(old) => (ChangeKind::Enabled, "the LLM is told more of it".to_owned()),
        Some(loss @ BudgetLoss::EndOfDescription) if get_rank(new) < get_rank(old) || is_cut_further => {
            (ChangeKind::DescriptionTruncated, loss.to_string())
        }
        _ if get_rank(new) == get_rank(old) => {
            let is_lost = old.definition.frontmatter.has_description && !new.definition.frontmatter.has_description;
            (is_lost && get_rank(new) >= 2).then_some(())?;
            (ChangeKind::DescriptionDropped, "the LLM is sent other text in place of its `description`".to_owned())
        }
        Some(loss) => (ChangeKind::DescriptionDropped, loss.to_string()),
        None if get_rank(new) == 1 => (ChangeKind::DescriptionDropped, "the LLM is sent only its name".to_owned()),
        None => (ChangeKind::Disabled, "the LLM is no longer told of it".to_owned()),
    };
    Some((kind, message, "description"))
}
