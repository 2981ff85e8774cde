//! What one session has, in a form that outlives it.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use skillsim_model::types::{
    ConfigIssueKind, ReachableSkill, Rejection, SettingLocation, SettingsFile, SkillDefinition, SkippedFile,
};
use skillsim_model::{AbsolutePathBuf, ClientModel, FileSystem, RuleTrace, Session, SessionView};

use crate::status::{BudgetLoss, ListingDetail};

#[derive(Clone, Debug)]
pub(super) struct SkillState {
    pub name: String,
    /// The file as the client reaches it, and with symlinks resolved. `None` for a bundled skill.
    pub path: Option<AbsolutePathBuf>,
    pub canonical_path: Option<AbsolutePathBuf>,
    pub typed_names: Vec<String>,
    pub is_model_invocable: bool,
    /// The skill is inactive until the agent accesses a file that matches its `paths`.
    pub is_pending: bool,
    pub listing_detail: ListingDetail,
    /// The description in the listing. `None` for a bundled skill.
    pub description: Option<String>,
    pub budget_loss: Option<BudgetLoss>,
    pub definition: Arc<SkillDefinition>,
    pub setting: Option<Arc<SettingLocation>>,
    pub rules: RuleTrace,
}

impl SkillState {
    fn from_pending(definition: &Arc<SkillDefinition>) -> Self {
        Self {
            name: definition.base_name.clone(),
            path: definition.file().map(ToOwned::to_owned),
            canonical_path: definition.file().map(|_| definition.canonical_path.clone()),
            typed_names: Vec::new(),
            is_model_invocable: !definition.frontmatter.disables_model,
            is_pending: true,
            listing_detail: ListingDetail::Nothing,
            description: None,
            budget_loss: None,
            definition: definition.clone(),
            setting: None,
            rules: definition.rules.clone(),
        }
    }

    fn from_reachable(reachable: &ReachableSkill) -> Self {
        let ReachableSkill { skill, typed_names, listing_entry, rules } = reachable;
        let listing_entry = listing_entry.filter(|_| skill.definition.bundled.is_none());
        Self {
            name: skill.name.clone(),
            typed_names: typed_names.iter().map(|name| (*name).to_owned()).collect(),
            is_model_invocable: skill.is_model_invocable,
            is_pending: false,
            listing_detail: ListingDetail::from_skill(reachable),
            description: listing_entry.and_then(|entry| entry.description.clone()),
            budget_loss: BudgetLoss::from_skill(reachable),
            setting: skill.setting.clone(),
            rules: rules.clone(),
            ..Self::from_pending(&skill.definition)
        }
    }
}

pub struct SessionState<'a> {
    pub fs: &'a dyn FileSystem,
    pub model: ClientModel,
    pub assumptions: Vec<String>,
    pub(super) skills: Vec<SkillState>,
    pub(super) skipped_files: FxHashMap<AbsolutePathBuf, SkippedFile>,
    pub(super) settings_files: Vec<SettingsFile>,
    /// The invalid values for which the client rejects a whole settings file, each with the type that it expects.
    pub(super) rejected_settings: Vec<(SettingLocation, &'static str)>,
    pub(super) rules: RuleTrace,
}

impl<'a> SessionState<'a> {
    pub fn from_view(session: &Session, view: &SessionView, fs: &'a dyn FileSystem) -> Self {
        let skipped_files: FxHashMap<_, _> =
            view.skipped_files.iter().map(|file| (file.path.clone(), file.clone())).collect();
        let pending_skills = view
            .pending_skills
            .iter()
            .filter(|skill| skipped_files.contains_key(&skill.path))
            .map(SkillState::from_pending);
        let rejected_settings = view.config_issues.iter().filter_map(|issue| match issue.kind {
            ConfigIssueKind::InvalidValue { expected, consequence } if consequence != Rejection::Key => {
                Some((issue.location.clone(), expected))
            }
            _ => None,
        });
        Self {
            fs,
            model: *session.model(),
            assumptions: view.assumptions.clone(),
            skills: view.skills.iter().map(SkillState::from_reachable).chain(pending_skills).collect(),
            skipped_files,
            settings_files: view.settings_files.to_vec(),
            rejected_settings: rejected_settings.collect(),
            rules: view.rules.clone(),
        }
    }

    /// Why this session skips the file of `skill`, which is from another session.
    pub(super) fn find_skipped_file(&self, skill: &SkillState) -> Option<&SkippedFile> {
        self.skipped_files.get(skill.path.as_ref()?)
    }
}
