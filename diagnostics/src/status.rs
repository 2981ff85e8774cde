//! What one session does with each file, in terms that fit every client.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use skillsim_model::types::{ReachableSkill, SettingLocation, SkillDefinition, SkipReason, Truncation, Visibility};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem, RuleTrace, Session, SessionView};

use crate::layout::infer_skill_name;
use crate::message;
use crate::message::Message;

/// The sessions to which a status applies.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LoadCondition {
    /// The session that was asked about.
    Current,
    /// A session that starts in `directory` or, with `loads_on_access`, any session once it accesses a file there.
    StartedIn { directory: AbsolutePathBuf, loads_on_access: bool, is_ignored: bool },
    /// A session that is given this directory as a plugin.
    WithPlugin(AbsolutePathBuf),
}

impl LoadCondition {
    /// A clause to append to a sentence. Empty for [`Self::Current`].
    pub fn format_clause(&self) -> Message {
        match self {
            Self::Current => Message::default(),
            Self::StartedIn { directory, .. } => message![" in a session that starts in ", directory],
            Self::WithPlugin(directory) => message![" with the plugin in ", directory],
        }
    }
}

/// How much of a skill the LLM is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ListingDetail {
    Description,
    Name,
    Nothing,
}

impl ListingDetail {
    pub fn from_skill(skill: &ReachableSkill) -> Self {
        match skill.listing_entry {
            Some(entry) if entry.description.is_some() => Self::Description,
            Some(_) => Self::Name,
            None => Self::Nothing,
        }
    }
}

/// What the listing's budget removes from a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum BudgetLoss {
    #[strum(to_string = "its description is truncated to fit the listing's budget")]
    EndOfDescription,
    #[strum(to_string = "its description is dropped to fit the listing's budget")]
    Description,
    #[strum(to_string = "it is omitted from the listing to fit the budget")]
    Entry,
}

impl BudgetLoss {
    pub fn from_skill(skill: &ReachableSkill) -> Option<Self> {
        let Some(entry) = skill.listing_entry else { return skill.skill.is_listed.then_some(Self::Entry) };
        Some(match entry.truncation? {
            Truncation::Shortened => Self::EndOfDescription,
            Truncation::Dropped => Self::Description,
        })
    }
}

#[derive(Clone, Debug)]
pub struct FileStatus {
    /// The file as the client reaches it.
    pub path: AbsolutePathBuf,
    /// `path` with symlinks resolved, as far as their targets exist.
    pub canonical_path: AbsolutePathBuf,
    pub condition: Arc<LoadCondition>,
    pub status: LoadStatus,
    /// The setting that skips or restricts the file.
    pub setting: Option<Arc<SettingLocation>>,
    pub rules: RuleTrace,
}

#[derive(Clone, Debug)]
pub enum LoadStatus {
    Loaded(LoadedSkill),
    /// The file is read, and inactive until the agent accesses a file that matches its `paths`.
    Pending(Arc<SkillDefinition>),
    Skipped(SkipReason),
    /// The file is outside every directory that the client scans.
    Undiscovered,
}

#[derive(Clone, Debug)]
pub struct LoadedSkill {
    pub definition: Arc<SkillDefinition>,
    pub name: String,
    pub visibility: Visibility,
    pub is_model_invocable: bool,
    /// The client lists another skill under the same name, and typing the name runs neither.
    pub is_name_ambiguous: bool,
    pub listing_detail: ListingDetail,
    pub budget_loss: Option<BudgetLoss>,
    pub conflict: Option<NameConflict>,
}

/// A skill of higher precedence that has the same name.
#[derive(Clone, Debug)]
pub struct NameConflict {
    /// `None` for a bundled skill.
    pub path: Option<AbsolutePathBuf>,
    /// The name runs the other skill. Otherwise the client lists both.
    pub is_shadowing: bool,
}

impl LoadedSkill {
    pub fn is_shadowed(&self) -> bool {
        self.conflict.as_ref().is_some_and(|conflict| conflict.is_shadowing)
    }
}

impl FileStatus {
    /// The status of a path that no session reached, and that no rule therefore decided.
    pub(crate) fn new_unreached(path: &AbsolutePath, status: LoadStatus) -> Self {
        let (condition, rules) = (Arc::new(LoadCondition::Current), RuleTrace::default());
        Self { path: path.to_owned(), canonical_path: path.to_owned(), condition, status, setting: None, rules }
    }

    /// The parsed file, if the client read it and kept it.
    pub fn definition(&self) -> Option<&Arc<SkillDefinition>> {
        match &self.status {
            LoadStatus::Loaded(LoadedSkill { definition, .. }) | LoadStatus::Pending(definition) => Some(definition),
            LoadStatus::Skipped(_) | LoadStatus::Undiscovered => None,
        }
    }

    /// Whether the file is in a directory that the client scans.
    pub fn is_discovered(&self) -> bool {
        !matches!(self.status, LoadStatus::Undiscovered | LoadStatus::Skipped(SkipReason::UnsupportedRoot))
    }

    pub fn name(&self) -> &str {
        match &self.status {
            LoadStatus::Loaded(LoadedSkill { name, .. }) | LoadStatus::Skipped(SkipReason::Shadowed { name, .. }) => {
                name
            }
            LoadStatus::Pending(definition) => &definition.base_name,
            LoadStatus::Skipped(_) | LoadStatus::Undiscovered => infer_skill_name(&self.path),
        }
    }

    /// The file of higher precedence that has the same name.
    pub fn conflicting_path(&self) -> Option<&AbsolutePath> {
        match &self.status {
            LoadStatus::Loaded(skill) => skill.conflict.as_ref()?.path.as_deref(),
            LoadStatus::Skipped(SkipReason::Shadowed { winner, .. }) => winner.as_deref(),
            _ => None,
        }
    }
}

/// The status of every file in `view`, which is a view of `session`.
pub fn list_file_statuses(
    session: &Session,
    view: &SessionView,
    fs: &dyn FileSystem,
    condition: &Arc<LoadCondition>,
) -> Vec<FileStatus> {
    let primary_skills = view.skills.iter().rev().filter(|reachable| reachable.skill.is_primary);
    let winner_by_name: FxHashMap<_, _> = primary_skills.map(|reachable| (&reachable.skill.name, reachable)).collect();
    let keeps_duplicate_names = session.model().describe_client().keeps_duplicate_names;
    let file_skills = view.skills.iter().filter(|reachable| reachable.skill.definition.file().is_some());
    let loaded_files = file_skills.map(|reachable| {
        let (skill, definition) = (reachable.skill, &reachable.skill.definition);
        let winner = winner_by_name.get(&skill.name).filter(|winner| !std::ptr::eq(winner.skill, skill));
        let status = LoadStatus::Loaded(LoadedSkill {
            definition: definition.clone(),
            name: skill.name.clone(),
            visibility: skill.visibility,
            is_model_invocable: skill.is_model_invocable,
            is_name_ambiguous: keeps_duplicate_names && winner.is_some_and(|winner| winner.typed_names.is_empty()),
            listing_detail: ListingDetail::from_skill(reachable),
            budget_loss: BudgetLoss::from_skill(reachable),
            conflict: winner.map(|winner| NameConflict {
                path: winner.skill.definition.file().map(ToOwned::to_owned),
                is_shadowing: !skill.is_primary && !keeps_duplicate_names,
            }),
        });
        let (path, canonical_path) = (definition.path.clone(), definition.canonical_path.clone());
        FileStatus {
            path,
            canonical_path,
            condition: condition.clone(),
            status,
            setting: skill.setting.clone(),
            rules: reachable.rules.clone(),
        }
    });
    let pending_by_path: FxHashMap<_, _> = view.pending_skills.iter().map(|skill| (&skill.path, skill)).collect();
    let other_files = view.skipped_files.iter().map(|file| FileStatus {
        path: file.path.clone(),
        canonical_path: resolve_symlinks(fs, &file.path),
        condition: condition.clone(),
        status: match pending_by_path.get(&file.path) {
            Some(definition) => LoadStatus::Pending(Arc::clone(definition)),
            None => LoadStatus::Skipped(file.reason.clone()),
        },
        setting: file.setting.clone(),
        rules: file.rules.clone(),
    });
    loaded_files.chain(other_files).collect()
}

/// Reports each file of `view` that is shadowed by itself, which a symlinked root causes, as a second path to it.
pub fn mark_duplicate_paths(view: &mut SessionView, fs: &dyn FileSystem) {
    for file in &mut view.skipped_files {
        if let SkipReason::Shadowed { winner: Some(winner), .. } = &file.reason
            && resolve_symlinks(fs, winner) == resolve_symlinks(fs, &file.path)
        {
            file.reason = SkipReason::SameFileAs(winner.clone());
        }
    }
}

/// A broken symlink resolves to its canonical directory and its name, so that two paths to it compare equal.
fn resolve_symlinks(fs: &dyn FileSystem, path: &AbsolutePath) -> AbsolutePathBuf {
    let resolve_directory = || Some(fs.canonicalize(path.parent()?)?.join(path.file_name()));
    fs.canonicalize(path).or_else(resolve_directory).unwrap_or_else(|| path.to_owned())
}
