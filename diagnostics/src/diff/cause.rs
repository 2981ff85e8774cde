//! The file and line, or the rules, that cause a change.

use rustc_hash::FxHashMap;
use skillsim_model::types::{FrontmatterError, SettingLocation, SettingsError, SkipReason};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem, RuleId, RuleTrace};

use super::{Comparison, SessionState, SkillState};
use crate::frontmatter::raw::RawFrontmatter;
use crate::location::{KeyLocator, SourceLocation};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cause {
    pub path: Option<AbsolutePathBuf>,
    /// The line in the head, or in the base if the head no longer has it.
    pub line: Option<usize>,
    pub message: String,
    pub rules: Vec<&'static str>,
}

impl Cause {
    fn from_file(path: &AbsolutePath, line: Option<usize>, message: impl Into<String>) -> Self {
        Self { path: Some(path.to_owned()), line, message: message.into(), rules: Vec::new() }
    }

    /// `predicate` follows the setting's name.
    fn from_setting(fs: &dyn FileSystem, location: &SettingLocation, predicate: &str) -> Option<Self> {
        let SettingLocation::File { path, key_path } = location else { return None };
        let SourceLocation { line, key, .. } = KeyLocator::new(fs).locate_key(path, key_path);
        let subject = key.map_or_else(|| "the file".to_owned(), |key| format!("`{key}`"));
        Some(Self::from_file(path, Some(line), format!("{subject} {predicate}")))
    }
}

/// A settings file that the client rejects in `session`, and not in `other`.
pub(super) fn find_rejected_settings(session: &SessionState, other: &SessionState) -> Option<Cause> {
    let was_rejected = |path| other.settings_files.iter().any(|file| file.path == path && file.error.is_some());
    let syntax_error = session.settings_files.iter().find_map(|file| match &file.error {
        Some(SettingsError::Syntax { line, message }) if !was_rejected(&*file.path) => {
            Some(Cause::from_file(&file.path, Some(*line), format!("the client rejects the file: {message}")))
        }
        _ => None,
    });
    syntax_error.or_else(|| {
        let (location, expected) =
            session.rejected_settings.iter().find(|entry| !other.rejected_settings.contains(entry))?;
        Cause::from_setting(session.fs, location, &format!("is not {expected}, so the client rejects the file"))
    })
}

impl Comparison<'_> {
    /// Why `old` became `new`. `key` is the frontmatter key that would explain it, or empty for any edit.
    pub(super) fn find_cause(&self, old: Option<&SkillState>, new: Option<&SkillState>, key: &str) -> Cause {
        let skills = || new.into_iter().chain(old);
        let find_edit = || skills().find_map(|skill| self.find_edit(skill, key));
        let is_edit_decisive = || key.is_empty() || skills().any(|skill| self.has_changed_entry(skill, key));
        (skills().find_map(|skill| self.find_added_or_deleted_file(skill)))
            .or_else(|| is_edit_decisive().then(find_edit).flatten())
            .or_else(|| self.find_changed_setting(old, new))
            .or_else(|| skills().find_map(|skill| self.find_changed_symlink(skill)))
            .or_else(|| skills().find_map(|skill| self.find_changed_manifest_or_winner(skill)))
            .or_else(find_edit)
            .or_else(|| self.find_changed_settings_file(&skills().next()?.name))
            .unwrap_or_else(|| self.find_changed_rules(old, new))
    }

    /// Why the listing's budget affects the skill differently.
    pub(super) fn find_budget_cause(&self, old: &SkillState, new: &SkillState) -> Cause {
        self.find_changed_setting(Some(old), Some(new))
            .unwrap_or_else(|| self.budget_cause.get_or_init(|| self.find_largest_growth(new)).clone())
    }

    fn find_largest_growth(&self, affected: &SkillState) -> Cause {
        let mut growth_by_path: FxHashMap<&AbsolutePath, isize> = FxHashMap::default();
        for (session, sign) in [(self.base, -1), (self.head, 1)] {
            let listed_skills = session.skills.iter().filter(|skill| skill.is_model_invocable && !skill.is_pending);
            for definition in listed_skills.map(|skill| &skill.definition).filter(|skill| skill.bundled.is_none()) {
                let frontmatter = &definition.frontmatter;
                let length = frontmatter.description.len() + frontmatter.when_to_use.as_ref().map_or(0, String::len);
                *growth_by_path.entry(&definition.canonical_path).or_default() += sign * length.cast_signed();
            }
        }
        let (sign, verb) = if growth_by_path.values().sum::<isize>() < 0 { (-1, "removes") } else { (1, "adds") };
        let largest = growth_by_path.into_iter().map(|(path, growth)| (growth * sign, path)).max();
        let cause = largest.filter(|(growth, _)| *growth > 0).map(|(_, path)| {
            let message = format!("this file {verb} the most text in a listing that exceeds its budget");
            Cause::from_file(path, find_entry(self.head.fs, path, "description").map(|(line, _)| line), message)
        });
        cause
            .or_else(|| self.find_changed_settings_file(&affected.name))
            .unwrap_or_else(|| self.find_changed_rules(None, Some(affected)))
    }

    fn find_added_or_deleted_file(&self, skill: &SkillState) -> Option<Cause> {
        let path = skill.canonical_path.as_ref()?;
        match (self.base.fs.exists(path), self.head.fs.exists(path)) {
            (true, false) => Some(Cause::from_file(path, None, "the file is deleted")),
            (false, true) => Some(Cause::from_file(path, None, "the file is added")),
            _ => None,
        }
    }

    fn has_changed_entry(&self, skill: &SkillState, key: &str) -> bool {
        let find_value = |fs| Some(find_entry(fs, skill.canonical_path.as_ref()?, key)?.1);
        find_value(self.base.fs) != find_value(self.head.fs)
    }

    /// The edit of the skill's own file: a new frontmatter error, else the entry `key`, else the first changed line.
    fn find_edit(&self, skill: &SkillState, key: &str) -> Option<Cause> {
        let path = skill.canonical_path.as_ref()?;
        let changed_line = self.find_first_changed_line(path)?;
        let loaded = self.head.skills.iter().find(|other| other.canonical_path == skill.canonical_path);
        let issue = loaded.and_then(|skill| skill.definition.frontmatter.issue.as_ref());
        let error = match self.head.find_skipped_file(skill).map(|file| &file.reason) {
            Some(SkipReason::InvalidFrontmatter(error)) => Some(error),
            _ => issue.filter(|issue| !issue.is_repaired).map(|issue| &issue.error),
        };
        let (line, message) = match (error, find_entry(self.base.fs, path, key), find_entry(self.head.fs, path, key)) {
            _ if key.is_empty() => (changed_line, "the file is edited".to_owned()),
            (Some(FrontmatterError::Yaml { line, message }), ..) => {
                (*line, format!("the frontmatter is invalid: {message}"))
            }
            (Some(error), ..) => (changed_line, format!("the frontmatter is invalid: {error}")),
            (None, Some((line, _)), None) => (line, format!("`{key}` is removed")),
            (None, None, Some((line, _))) => (line, format!("`{key}` is added")),
            (None, Some((_, old)), Some((line, new))) if old != new => (line, format!("`{key}` is changed")),
            _ => (changed_line, "the file is edited".to_owned()),
        };
        Some(Cause::from_file(path, Some(line), message))
    }

    /// `None` if the file is the same in both sessions.
    fn find_first_changed_line(&self, path: &AbsolutePath) -> Option<usize> {
        let [old, new] = [self.base.fs, self.head.fs].map(|fs| {
            let contents = fs.read_file(path, super::MAX_COMPARED_BYTES);
            contents.map(|file| String::from_utf8_lossy(&file.bytes).replace('\r', "")).unwrap_or_default()
        });
        let common_line_count = old.lines().zip(new.lines()).take_while(|(old, new)| old == new).count();
        (old != new).then(|| (common_line_count + 1).min(new.lines().count().max(1)))
    }

    fn find_changed_setting(&self, old: Option<&SkillState>, new: Option<&SkillState>) -> Option<Cause> {
        let find_setting = |session: &SessionState, own: Option<&SkillState>, other: Option<&SkillState>| match own {
            Some(skill) => skill.setting.clone(),
            None => session.find_skipped_file(other?)?.setting.clone(),
        };
        let is_file_changed = |location: &SettingLocation| matches!(location, SettingLocation::File { path, .. } if self.find_first_changed_line(path).is_some());
        let old_setting = find_setting(self.base, old, new).filter(|location| is_file_changed(location));
        let new_setting = find_setting(self.head, new, old).filter(|location| is_file_changed(location));
        let find_repair = || {
            find_rejected_settings(self.base, self.head).filter(|_| self.base.model.target == self.head.model.target)
        };
        match (old_setting, new_setting) {
            (_, Some(location)) => Cause::from_setting(self.head.fs, &location, "is set"),
            (Some(location), None) => find_rejected_settings(self.head, self.base)
                .or_else(|| Cause::from_setting(self.base.fs, &location, "is removed or changed")),
            (None, None) => find_rejected_settings(self.head, self.base)
                .or_else(|| Some(Cause { message: "the client now accepts the file".to_owned(), ..find_repair()? })),
        }
    }

    /// The outermost symlink in the path of `skill` whose target differs.
    fn find_changed_symlink(&self, skill: &SkillState) -> Option<Cause> {
        let find_change = |path: &AbsolutePath| {
            let [old, new] = [self.base.fs, self.head.fs].map(|fs| {
                let literal_path = fs.canonicalize(path.parent()?)?.join(path.file_name());
                fs.canonicalize(path).filter(|target| *target != literal_path)
            });
            let message = match (old, new) {
                (old, Some(new)) if old.as_ref() != Some(&new) => format!("the symlink now leads to {new}"),
                (Some(old), None) => format!("it is no longer a symlink to {old}"),
                _ => return None,
            };
            Some(Cause::from_file(path, None, message))
        };
        skill.path.as_ref()?.ancestors().filter_map(find_change).last()
    }

    /// The manifest that disables the skill's plugin, or the file that shadows the skill, in either session.
    fn find_changed_manifest_or_winner(&self, skill: &SkillState) -> Option<Cause> {
        let skipped_files = [self.head, self.base].into_iter().filter_map(|session| session.find_skipped_file(skill));
        skipped_files.into_iter().find_map(|file| match &file.reason {
            SkipReason::InvalidManifest { path, cause } => {
                Some(Cause::from_file(path, self.find_first_changed_line(path), cause))
            }
            SkipReason::Shadowed { winner: Some(path), name } => Some(Cause::from_file(
                path,
                Some(self.find_first_changed_line(path)?),
                format!("it conflicts over the name `{name}`"),
            )),
            _ => None,
        })
    }

    /// A settings file or manifest that differs: the line that quotes `name`, or else the first changed line.
    fn find_changed_settings_file(&self, name: &str) -> Option<Cause> {
        let sessions = [self.head, self.base];
        let settings_files = sessions.iter().flat_map(|session| &session.settings_files).map(|file| file.path.clone());
        let skills = sessions.iter().flat_map(|session| &session.skills);
        let plugins = skills.filter_map(|skill| skill.definition.origin.plugin.as_ref());
        let manifest = self.head.model.describe_client().plugin_directories.map(|(_, manifest)| manifest);
        let manifests = plugins.filter_map(|plugin| Some(plugin.root.join(manifest?)));
        settings_files.chain(manifests).find_map(|path| {
            let line = self.find_first_changed_line(&path)?;
            let find_mention =
                || self.head.fs.read_text(&path)?.lines().position(|text| text.contains(&format!("\"{name}\"")));
            let line = find_mention().map_or(line, |index| line.max(index + 1));
            Some(match self.head.fs.exists(&path) {
                true => Cause::from_file(&path, Some(line), "the file is edited"),
                false => Cause::from_file(&path, None, "the file is deleted"),
            })
        })
    }

    /// The rules that applied to the skill in only one session. Between releases, those that only one release has.
    fn find_changed_rules(&self, old: Option<&SkillState>, new: Option<&SkillState>) -> Cause {
        let list_rules = |session: &SessionState, own: Option<&SkillState>, other: Option<&SkillState>| {
            let skipped_rules = || Some(session.find_skipped_file(other?)?.rules.clone());
            let trace: RuleTrace = own.map(|skill| skill.rules.clone()).or_else(skipped_rules).unwrap_or_default();
            [trace, session.rules.clone()].map(|trace| session.model.list_rules(&trace).collect::<Vec<_>>())
        };
        let ([old_rules, old_session_rules], [new_rules, new_session_rules]) =
            (list_rules(self.base, old, new), list_rules(self.head, new, old));
        let (base, head) = (&self.base.model, &self.head.model);
        let is_release_specific = |rule: &&RuleId| {
            base.rules.is_enabled(**rule) != head.rules.is_enabled(**rule)
                || base.rules.is_deviating(**rule) != head.rules.is_deviating(**rule)
        };
        let skill_rules = || new_rules.iter().chain(&old_rules);
        let alternatives: [Vec<_>; 4] = [
            skill_rules().filter(is_release_specific).collect(),
            skill_rules().filter(|rule| old_rules.contains(rule) != new_rules.contains(rule)).collect(),
            new_session_rules.iter().chain(&old_session_rules).filter(is_release_specific).collect(),
            skill_rules().collect(),
        ];
        let mut rules: Vec<_> =
            alternatives.iter().find(|rules| !rules.is_empty()).into_iter().flatten().map(|rule| rule.id).collect();
        rules.sort_unstable();
        rules.dedup();
        let message = match base.target == head.target {
            true => "other rules apply".to_owned(),
            false => format!("{} differs from {}", head.target, base.target),
        };
        Cause { message, rules, ..Cause::default() }
    }
}

/// The line of the top-level `key` in the frontmatter of `path`, and its text with the continuation lines.
fn find_entry(fs: &dyn FileSystem, path: &AbsolutePath, key: &str) -> Option<(usize, String)> {
    let frontmatter = RawFrontmatter::read_file(fs, path)?;
    let entry = frontmatter.find_entry(key)?;
    let following_lines = frontmatter.list_lines().filter(|(line, _)| *line > entry.line).map(|(_, text)| text);
    let continuation = following_lines.take_while(|text| text.starts_with([' ', '\t', '-']));
    Some((entry.line, [entry.value].into_iter().chain(continuation).collect()))
}
