//! The text of each stage of an explanation.

use rustc_hash::FxHashMap;
use skillsim_model::fs::FileType;
use skillsim_model::types::text::{count_utf16_units, trim_js};
use skillsim_model::types::{DefinitionKind, ReachableSkill, SkillDefinition, SkipReason};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, Basis};

use super::{Explainer, Explanation, Stage, StageResult, Verdict};
use crate::cause::{Cause, describe_budget_loss, describe_skill, find_cause, find_visibility_cause};
use crate::frontmatter::{GUARD_KEY, RawFrontmatter, diagnose_frontmatter, list_misspelled_keys};
use crate::message;
use crate::message::Message;
use crate::status::{FileStatus, ListingDetail, LoadCondition, LoadStatus, LoadedSkill};

/// Lookups by path, so that explaining many files takes linear time.
pub(super) struct PathIndex<'e> {
    skills: FxHashMap<&'e AbsolutePathBuf, &'e ReachableSkill<'e>>,
    /// The files of the session whose names conflict with that of each path.
    conflicting_files: FxHashMap<&'e AbsolutePath, Vec<&'e FileStatus>>,
}

impl Explanation {
    fn new(name: &str, path: Option<&AbsolutePathBuf>, rules: &skillsim_model::RuleTrace) -> Self {
        Self {
            name: name.to_owned(),
            path: path.cloned(),
            verdict: Verdict::Loads,
            stages: Vec::new(),
            cause: None,
            frontmatter_diagnostic: None,
            suggested_fixes: Vec::new(),
            rules: rules.clone(),
        }
    }

    fn add_stage(&mut self, stage: Stage, text: impl Into<Message>, is_notable: bool) {
        self.stages.push(StageResult { stage, text: text.into(), is_notable });
    }

    /// Adds `cause` as the result of `stage`, with the key that decides it and its fix.
    fn add_cause(&mut self, stage: Stage, cause: Cause) {
        let mut text = cause.message;
        if let Some(location) = cause.location
            && (location.key.is_some() || Some(&location.path) != self.path.as_ref())
        {
            let key = location.key.map(|key| format!("`{key}` in ")).unwrap_or_default();
            text += message![" (", key, location.path, format!(":{})", location.line)];
        }
        self.add_stage(stage, text.into_sentence(), true);
        self.suggested_fixes.extend(cause.suggested_fix);
    }
}

impl Explainer<'_> {
    pub(super) fn build_path_index(&self) -> PathIndex<'_> {
        let mut conflicting_files: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for file in self.files.iter().filter(|file| *file.condition == LoadCondition::Current) {
            file.conflicting_path().into_iter().for_each(|path| conflicting_files.entry(path).or_default().push(file));
        }
        let skills = self.view.skills.iter().rev().map(|reachable| (&reachable.skill.definition.path, reachable));
        PathIndex { skills: skills.collect(), conflicting_files }
    }

    pub(super) fn explain_bundled_skill(&self, skill: &ReachableSkill) -> Explanation {
        let mut explanation = Explanation::new(&skill.skill.name, None, &skill.rules);
        explanation.add_stage(Stage::Found, "It ships with the client.", false);
        explanation.add_stage(Stage::Typed, self.describe_typed_names(skill), false);
        explanation
    }

    pub(super) fn explain_file(&self, file: &FileStatus, index: &PathIndex) -> Explanation {
        let mut explanation = Explanation::new(file.name(), Some(&file.path), &file.rules);
        explanation.cause = find_cause(&self.context, file);
        explanation.frontmatter_diagnostic = diagnose_frontmatter(&self.context, file);
        if let Some(definition) = file.definition() {
            let origin = describe_origin(definition) + self.describe_scanned_symlinks(definition);
            explanation.add_stage(Stage::Found, origin, false);
            self.add_read_stage(&mut explanation, definition);
        }
        let (stage, verdict) = match &file.status {
            LoadStatus::Loaded(skill) => {
                match index.skills.get(&file.path) {
                    Some(reachable) => self.add_loaded_stages(&mut explanation, file, skill, reachable, index),
                    None => self.add_other_session_stage(&mut explanation, &file.condition),
                }
                (None, explanation.verdict)
            }
            LoadStatus::Pending(_) => (Some(Stage::Pending), Verdict::Pending),
            LoadStatus::Undiscovered => (Some(Stage::Found), Verdict::NotLoaded),
            LoadStatus::Skipped(reason) => {
                let (stage, verdict) = classify_skip_reason(reason);
                (Some(stage), verdict)
            }
        };
        explanation.verdict = verdict;
        if let Some((stage, cause)) = stage.zip(explanation.cause.clone()) {
            explanation.add_cause(stage, Cause { message: cause.message + file.condition.format_clause(), ..cause });
        }
        if matches!(file.status, LoadStatus::Skipped(SkipReason::InvalidFrontmatter(_))) {
            self.add_misspelled_keys(&mut explanation, &file.path);
        }
        if verdict == Verdict::Shadowed
            && self.context.session.model().list_rules(&explanation.rules).any(|rule| rule.basis == Basis::Unspecified)
        {
            let text = "An unspecified rule applies, so the real client may pick another copy.";
            explanation.add_stage(Stage::Note, text, true);
        }
        explanation
    }

    fn add_read_stage(&self, explanation: &mut Explanation, definition: &SkillDefinition) {
        let stage_count = explanation.stages.len();
        if let Some(diagnostic) = &explanation.frontmatter_diagnostic {
            explanation.add_cause(Stage::Read, diagnostic.to_cause(&definition.path));
        }
        self.add_misspelled_keys(explanation, &definition.path);
        if !definition.frontmatter.has_description {
            let stage = if explanation.stages.len() == stage_count { Stage::Read } else { Stage::Note };
            explanation.add_stage(stage, "With no `description`, the client derives one from the file.", true);
        } else if explanation.stages.len() == stage_count {
            explanation.add_stage(Stage::Read, "The frontmatter is valid.", false);
        }
    }

    fn add_misspelled_keys(&self, explanation: &mut Explanation, path: &AbsolutePath) {
        let raw = RawFrontmatter::read_file(self.context.fs, path);
        for key in raw.iter().flat_map(|raw| list_misspelled_keys(&self.context, path, raw)) {
            let is_first = explanation.stages.last().is_some_and(|result| result.stage == Stage::Found);
            explanation.add_cause(if is_first { Stage::Read } else { Stage::Note }, key.cause);
        }
    }

    /// A client that scans inside skills follows their directory symlinks at every start.
    fn describe_scanned_symlinks(&self, definition: &SkillDefinition) -> Message {
        let (fs, client) = (self.context.fs, &self.context.client);
        let directory =
            definition.directory().filter(|_| client.scans_inside_skills && client.follows_directory_symlinks);
        let Some(directory) = directory else { return Message::default() };
        let entries = fs.list_directory(directory).unwrap_or_default().into_iter();
        let symlinks =
            entries.filter(|entry| entry.file_type == FileType::Symlink).map(|entry| directory.join(&entry.name));
        symlinks.filter(|path| fs.is_directory(path)).fold(Message::default(), |text, path| {
            text + " The scan follows the symlink " + path + ", so a large tree there slows each start."
        })
    }

    fn add_loaded_stages(
        &self,
        explanation: &mut Explanation,
        file: &FileStatus,
        skill: &LoadedSkill,
        reachable: &ReachableSkill,
        index: &PathIndex,
    ) {
        explanation.verdict = if skill.is_shadowed() { Verdict::Shadowed } else { Verdict::Loads };
        explanation.add_stage(Stage::Named, describe_name(skill, index), skill.conflict.is_some());
        if skill.conflict.is_some() {
            explanation
                .suggested_fixes
                .extend(explanation.cause.as_ref().and_then(|cause| cause.suggested_fix.clone()));
        }
        let is_untyped = reachable.typed_names.is_empty() && self.context.client.sigil.is_some();
        explanation.add_stage(Stage::Typed, self.describe_typed_names(reachable), is_untyped);
        self.add_listed_stage(explanation, file, skill, reachable);
        let watch_rule = self.context.session.find_watch_rule(self.context.fs, &skill.definition.origin);
        let (text, rule) = match (watch_rule, self.context.client.reload_rule) {
            (Some(rule), _) => ("A running session detects edits and new skills in this skills directory.", rule),
            (_, Some(rule)) => ("A running session detects new skills here only after a reload.", rule),
            (None, None) => return,
        };
        explanation.add_stage(Stage::Changes, text, false);
        explanation.rules += rule;
    }

    fn describe_typed_names(&self, ReachableSkill { skill, typed_names, .. }: &ReachableSkill) -> String {
        let Some(sigil) = self.context.client.sigil else {
            return "This client has no way to run a skill by typing its name.".into();
        };
        if !skill.is_user_invocable {
            return "The user cannot invoke it.".into();
        }
        if typed_names.is_empty() {
            return "No name runs it: its name is taken, shared or cannot be typed.".into();
        }
        let commands: Vec<_> = typed_names.iter().map(|name| format!("`{sigil}{name}`")).collect();
        let short_name = skill.definition.frontmatter.name.as_deref().filter(|_| skill.origin().plugin.is_some());
        let note = short_name
            .filter(|name| !typed_names.contains(name))
            .map(|name| format!(" The short name `{name}` does not."));
        format!("{} runs it.{}", commands.join(" or "), note.unwrap_or_default())
    }

    fn add_listed_stage(
        &self,
        explanation: &mut Explanation,
        file: &FileStatus,
        skill: &LoadedSkill,
        reachable: &ReachableSkill,
    ) {
        let frontmatter = &skill.definition.frontmatter;
        let sent_text = reachable.listing_entry.and_then(|entry| entry.description.as_deref()).unwrap_or_default();
        let (sent_length, length) =
            (count_utf16_units(sent_text), count_utf16_units(trim_js(&frontmatter.description)));
        let budget_cause = skill.budget_loss.map(|loss| {
            let cause = describe_budget_loss(&self.context, loss);
            Cause { message: cause.message + format!(" of {} characters", self.view.budget.unwrap_or(0)), ..cause }
        });
        match (budget_cause.or_else(|| find_visibility_cause(&self.context, file, skill)), skill.listing_detail) {
            (Some(cause), _) => explanation.add_cause(Stage::Listed, cause),
            (None, ListingDetail::Description) if sent_length < length => {
                let text = format!("The model is sent {sent_length} of the {length} characters of its description");
                explanation.add_stage(Stage::Listed, format!("{text}: {sent_text}"), true);
            }
            (None, ListingDetail::Description) => {
                explanation.add_stage(Stage::Listed, format!("The model is sent its description: {sent_text}"), false);
            }
            (None, ListingDetail::Name) => {
                explanation.add_stage(Stage::Listed, "The model is sent its name, and no description.", true);
            }
            (None, ListingDetail::Nothing) => {
                explanation.add_stage(Stage::Listed, "It is not listed to the model.", true)
            }
        }
        let raw = RawFrontmatter::read_file(self.context.fs, &file.path);
        let is_guard_lost =
            explanation.frontmatter_diagnostic.as_ref().is_some_and(|diagnostic| diagnostic.is_guard_lost);
        if skill.is_model_invocable && !is_guard_lost && raw.is_some_and(|raw| raw.find_guard().is_some()) {
            explanation.add_stage(Stage::Note, format!("This client ignores `{GUARD_KEY}`."), true);
        }
    }

    /// For a file that loads under `condition`, and not in this session.
    fn add_other_session_stage(&self, explanation: &mut Explanation, condition: &LoadCondition) {
        let (nested_loading, cwd) = (self.context.client.nested_loading, self.context.session.working_directory());
        let cause = match condition {
            LoadCondition::StartedIn { directory, loads_on_access: true, .. } if directory.is_within(cwd) => {
                explanation.rules += nested_loading.map(|nested| nested.rule);
                let alternative = " (`--touch FILE` shows the effect), or start the session there.";
                Cause::new(
                    message!["it is nested, and loads when a file in ", directory, " is first read or edited"],
                    message!["Have the agent read a file in ", directory, alternative],
                )
            }
            LoadCondition::StartedIn { directory, is_ignored, .. } => {
                let ignored_rule = nested_loading.and_then(|nested| nested.ignored_rule).filter(|_| *is_ignored);
                let note = ignored_rule.map_or("", |_| ". Git ignores that directory, so no file access loads it");
                explanation.rules += ignored_rule;
                Cause::new(
                    message!["it belongs to ", directory, ", which this session does not load skills from", note],
                    message!["Start the session in ", directory, ", or move the skill to a parent directory."],
                )
            }
            LoadCondition::WithPlugin(directory) => {
                let has_flag = self.context.client.launch_options.contains(&"plugin-dirs");
                Cause::new(
                    message!["it belongs to the plugin in ", directory, ", which this session does not have"],
                    message![
                        "Install the plugin",
                        if has_flag { ", or pass its directory with `--plugin-dir`." } else { "." }
                    ],
                )
            }
            LoadCondition::Current => {
                let root = self.context.project_root;
                Cause::new(
                    message!["it loads in ", root, ", and not from this directory"],
                    message!["Start the session in ", root, "."],
                )
            }
        };
        explanation.verdict = Verdict::Pending;
        explanation.add_cause(Stage::Pending, cause.clone());
        explanation.cause = Some(cause);
    }
}

fn describe_name(LoadedSkill { name, definition, conflict, .. }: &LoadedSkill, index: &PathIndex) -> Message {
    let describe_duplicate = |path| message![" ", describe_skill(path), " has the same name, and both are listed."];
    let mut text = match conflict.as_ref().filter(|conflict| conflict.is_shadowing) {
        Some(conflict) => message![
            format!("The name `{name}` is taken by "),
            describe_skill(conflict.path.as_deref()),
            ", though this copy can still be reached.",
        ],
        None => format!("It is called `{name}`.").into(),
    };
    for other in index.conflicting_files.get(&*definition.path).into_iter().flatten() {
        text += match &other.status {
            LoadStatus::Loaded(skill) if !skill.is_shadowed() => describe_duplicate(Some(&other.path)),
            _ if other.canonical_path == definition.canonical_path => {
                message![" The client also reaches the same file by ", &other.path, ", and treats that as a conflict."]
            }
            _ => message![" It shadows ", &other.path, "."],
        };
    }
    let duplicates = conflict.iter().filter(|conflict| !conflict.is_shadowing);
    duplicates.fold(text, |text, conflict| text + describe_duplicate(conflict.path.as_deref()))
}

fn classify_skip_reason(reason: &SkipReason) -> (Stage, Verdict) {
    match reason {
        SkipReason::NotAnalyzed(_) => (Stage::Read, Verdict::NotAnalysed),
        SkipReason::InvalidFrontmatter(_)
        | SkipReason::NotAFile
        | SkipReason::Unreadable
        | SkipReason::TooLarge { .. } => (Stage::Read, Verdict::NotLoaded),
        SkipReason::Shadowed { .. } => (Stage::Named, Verdict::Shadowed),
        SkipReason::ReservedName | SkipReason::RefusedName => (Stage::Named, Verdict::NotLoaded),
        SkipReason::Disabled | SkipReason::NotInvocable => (Stage::Listed, Verdict::NotLoaded),
        _ => (Stage::Found, Verdict::NotLoaded),
    }
}

fn describe_origin(SkillDefinition { origin, path, canonical_path, .. }: &SkillDefinition) -> Message {
    let kind = if origin.kind == DefinitionKind::Command { "command file" } else { "skill" };
    let source = match &origin.plugin {
        Some(plugin) => format!("a {kind} of the plugin `{}`", plugin.id),
        None => format!("{} {kind}", origin.scope),
    };
    let text = message![source, ", in ", &origin.root].into_sentence();
    if canonical_path == path { text } else { text + " A symlink resolves to " + canonical_path + "." }
}
