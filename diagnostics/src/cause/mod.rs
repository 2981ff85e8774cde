//! What decides the status of a file, where that is written, and a change that undoes it.

mod settings;
mod undiscovered;

use serde::Serialize;
pub use settings::{ConfigDiagnostic, ConfigFindings};
use skillsim_model::types::{SettingLocation, SkipReason, Visibility};
use skillsim_model::{AbsolutePath, AbsolutePathBuf};

use self::undiscovered::find_undiscovered_cause;
pub(crate) use self::undiscovered::suggest_move;
use crate::context::Context;
use crate::frontmatter::{GUARD_KEY, diagnose_frontmatter};
use crate::layout::infer_skill_name;
use crate::location::SourceLocation;
use crate::message;
use crate::message::Message;
use crate::status::{BudgetLoss, FileStatus, LoadStatus, LoadedSkill};

const NAME_CONFLICT_FIX: &str = "Rename one of the two skills, or delete the one that is out of date.";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cause {
    /// A clause, in which "it" is the file.
    pub message: Message,
    pub location: Option<SourceLocation>,
    /// Whole sentences.
    #[serde(rename = "remedy")]
    pub suggested_fix: Option<Message>,
}

impl Cause {
    pub(crate) fn new(message: impl Into<Message>, suggested_fix: impl Into<Message>) -> Self {
        Self { message: message.into(), location: None, suggested_fix: Some(suggested_fix.into()) }
    }

    pub(crate) fn with_location(self, location: SourceLocation) -> Self {
        Self { location: Some(location), ..self }
    }
}

/// Why `file` does not load, or else the first restriction on it. `None` if it loads with no restriction.
pub fn find_cause(context: &Context, file: &FileStatus) -> Option<Cause> {
    match &file.status {
        LoadStatus::Loaded(skill) => find_conflict_cause(skill)
            .or_else(|| find_visibility_cause(context, file, skill))
            .or_else(|| Some(describe_budget_loss(context, skill.budget_loss?))),
        LoadStatus::Pending(_) => Some(
            find_skip_cause(context, file, &SkipReason::PendingPaths)
                .with_location(context.locator.locate_key(&file.path, &["paths".into()])),
        ),
        LoadStatus::Undiscovered | LoadStatus::Skipped(SkipReason::UnsupportedRoot) => {
            Some(find_undiscovered_cause(context, &file.path))
        }
        LoadStatus::Skipped(reason) => Some(match diagnose_frontmatter(context, file) {
            Some(diagnostic) => diagnostic.to_cause(&file.path),
            None => find_skip_cause(context, file, reason),
        }),
    }
}

pub(crate) fn find_conflict_cause(skill: &LoadedSkill) -> Option<Cause> {
    let conflict = skill.conflict.as_ref()?;
    let message = match conflict.is_shadowing {
        true => describe_taken_name(&skill.name, conflict.path.as_deref()),
        false => message![describe_skill(conflict.path.as_deref()), format!(" is listed as `{}` too", skill.name)],
    };
    Some(Cause::new(message, if conflict.path.is_some() { NAME_CONFLICT_FIX } else { "Rename the skill." }))
}

/// The setting or frontmatter key that hides `skill`, or its description, from the LLM.
pub(crate) fn find_visibility_cause(context: &Context, file: &FileStatus, skill: &LoadedSkill) -> Option<Cause> {
    let effect = match skill.visibility {
        Visibility::NameOnly => "settings let the model see only its name",
        _ if skill.is_model_invocable => return None,
        _ if file.setting.is_none() && skill.definition.frontmatter.disables_model => {
            let message = format!("it is not listed to the model, because of `{GUARD_KEY}`");
            let location = context.locator.locate_key(&file.path, &[GUARD_KEY.into()]);
            return Some(Cause { message: message.into(), location: Some(location), suggested_fix: None });
        }
        _ => "it is not listed to the model",
    };
    let cause = Cause { message: effect.into(), location: None, suggested_fix: None };
    Some(attribute_to_setting(context, cause, file.setting.as_deref()))
}

pub(crate) fn describe_budget_loss(context: &Context, loss: BudgetLoss) -> Cause {
    let action =
        if loss == BudgetLoss::Entry { "Remove some skills" } else { "Shorten descriptions, remove some skills" };
    let means = context.client.budget_variable.map_or("in the client's settings".into(), |name| format!("with {name}"));
    Cause::new(loss.to_string(), format!("{action}, or raise the budget {means}."))
}

/// `path` is `None` for a bundled skill.
pub(crate) fn describe_skill(path: Option<&AbsolutePath>) -> Message {
    path.map_or("one of the client's own".into(), Message::from)
}

fn describe_taken_name(name: &str, winner: Option<&AbsolutePath>) -> Message {
    message![format!("the name `{name}` is taken by "), describe_skill(winner)]
}

/// The text of `reason`, with its paths kept as paths.
pub fn describe_skip_reason(reason: &SkipReason) -> Message {
    match reason {
        SkipReason::Shadowed { name, winner } => describe_taken_name(name, winner.as_deref()),
        SkipReason::SameFileAs(path) => message!["it is the same file as ", path, ", which loads"],
        SkipReason::InvalidManifest { path, cause } => message!["its plugin does not load: in ", path, ", ", &**cause],
        _ => reason.to_string().into(),
    }
}

fn find_skip_cause(context: &Context, file: &FileStatus, reason: &SkipReason) -> Cause {
    let suggested_fix = suggest_skip_fix(context, &file.path, reason);
    let cause = Cause { message: describe_skip_reason(reason), location: None, suggested_fix };
    match (reason, file.setting.as_deref()) {
        // Here the setting is a manifest or a limit, and deleting it would not load the file.
        (SkipReason::InvalidManifest { .. }, Some(SettingLocation::File { path, key_path })) => {
            cause.with_location(context.locator.locate_key(path, key_path))
        }
        (_, setting) => attribute_to_setting(context, cause, setting),
    }
}

/// `cause` with the location of `setting`, and with the fix that undoes it.
fn attribute_to_setting(context: &Context, cause: Cause, setting: Option<&SettingLocation>) -> Cause {
    match setting {
        None => cause,
        Some(SettingLocation::Variable(name)) => {
            Cause::new(cause.message + format!(" (the variable {name})"), format!("Unset {name}."))
        }
        Some(SettingLocation::Flag(flag)) => {
            Cause::new(cause.message + format!(" (the flag {flag})"), format!("Start the session without {flag}."))
        }
        Some(SettingLocation::File { path, key_path }) => {
            let location = context.locator.locate_key(path, key_path);
            let suggested_fix = match &location.key {
                Some(_) if location.is_absent => cause.suggested_fix,
                Some(key) if location.is_false => Some(message![format!("Set `{key}` to true in "), path, "."]),
                Some(key) => Some(message![format!("Remove `{key}` from "), path, "."]),
                None => cause.suggested_fix,
            };
            Cause { message: cause.message, location: Some(location), suggested_fix }
        }
    }
}

fn suggest_skip_fix(context: &Context, path: &AbsolutePathBuf, reason: &SkipReason) -> Option<Message> {
    Some(match reason {
        SkipReason::TooDeep | SkipReason::ExcludedDirectory | SkipReason::InsideSkill => suggest_move(context, path)?,
        SkipReason::LooseFile => {
            message!["Move the file to ", path.parent()?.join(infer_skill_name(path)).join("SKILL.md"), "."]
        }
        SkipReason::BesideSkillFile => "Move the file out of the directory that has the SKILL.md.".into(),
        SkipReason::WrongFileName => "Rename the file to SKILL.md.".into(),
        SkipReason::NoSkillFile => "Add a SKILL.md.".into(),
        SkipReason::BrokenSymlink => "Point the symlink at a path that exists, or delete it.".into(),
        SkipReason::SymlinkNotFollowed => "Replace the symlink with a copy of its target.".into(),
        SkipReason::SymlinkAsText { .. } => {
            "Run `git config core.symlinks true`, then check the file out again.".into()
        }
        SkipReason::NotAFile => format!("Replace {} with a regular file.", path.file_name()).into(),
        SkipReason::Unreadable => {
            "Give the client's user read permission, and remove any symlink loop in the path.".into()
        }
        SkipReason::TooLarge { .. } => "Move most of the text to other files in the skill's directory.".into(),
        SkipReason::PastScanLimit => {
            "Remove other directories, or symlinks to large trees, from the skills directory.".into()
        }
        SkipReason::GitIgnored => "Remove the directory from git's ignore files, or start the session there.".into(),
        SkipReason::Shadowed { winner: Some(_), .. } => NAME_CONFLICT_FIX.into(),
        SkipReason::ReservedName | SkipReason::RefusedName | SkipReason::Shadowed { .. } => "Rename the skill.".into(),
        SkipReason::Disabled => "Enable the skill in the settings file that disables it.".into(),
        SkipReason::NotInvocable => "Remove `user-invocable: false` or `disable-model-invocation: true`.".into(),
        SkipReason::InvalidManifest { path, .. } => {
            message!["Correct ", path, ", or move the skill out of the plugin."]
        }
        SkipReason::PluginDisabled { plugin_id, .. } => {
            format!("Enable the plugin `{plugin_id}`, or move the skill out of the plugin.").into()
        }
        SkipReason::SourceDisabled(_) => "Start the session without that mode or setting, or move the skill.".into(),
        SkipReason::PendingPaths => "Have the agent read or edit a matching file with its file tools: a shell command \
            does not count. `--touch FILE` shows the effect. Or remove `paths`."
            .into(),
        _ => return None,
    })
}
