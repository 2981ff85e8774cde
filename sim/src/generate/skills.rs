//! The skills, commands and symlinks of a session, and changes to them.

use skillsim_model::fs::get_file_name;

use super::Generator;
use super::generator::{GeneratedSkill, Root, create_symlink, get_parent, join_path};
use super::profile::UnspecifiedInput::{DeepSkill, DuplicateName, DuplicateNameInRoot, DuplicateTargetInRoot};
use crate::scenario::{Entry, RequiredCapability};

const SHALLOW_GROUPS: &[&str] = &["ci", "ci-x", "node_modules"];
const DEEP_GROUPS: &[&str] = &["Team/a", ".drafts", "a/b/c", "1/2/3/4/5", "1/2/3/4/5/6"];
const MISPLACED_FILES: &[&str] = &["extra.md", "extra/skill.md", "extra/Skill.md", "group/extra/SKILL.md"];

/// A path and its new entry.
pub(super) type Change = (String, Entry);

/// Returns the Markdown file of a [`GeneratedSkill::path`].
pub(super) fn get_file_path(skill_path: &str) -> String {
    if skill_path.ends_with(".md") { skill_path.to_owned() } else { join_path(skill_path, "SKILL.md") }
}

impl Generator {
    pub(super) fn add_skills(&mut self) {
        for _ in 0..self.sample_count(3, 10) {
            self.create_skill().into_iter().for_each(|(path, entry)| self.add_entry(path, entry));
        }
        if self.scenario.required_capability == Some(RequiredCapability::Parsing) {
            return;
        }
        // A second symlink could be a second path to the target of the first.
        let max_symlink_count = if self.is_excluded(DuplicateTargetInRoot) { 1 } else { usize::MAX };
        for _ in 0..self.sample_feature_count("symlinks", 35, 3).min(max_symlink_count) {
            self.add_skill_symlink();
        }
        if self.has_feature("misplaced files", 15) {
            self.add_entry(join_path(&self.sample_item(&self.roots).path, self.sample_item(MISPLACED_FILES)), "skill");
        }
    }

    /// Creates a skill or a command. Returns `None` if there is no root, or if the name is an excluded duplicate.
    fn create_skill(&mut self) -> Option<Change> {
        let (mut root, name) = (self.try_sample_item(&self.roots)?, self.sample_item(&self.names));
        let base_name = name.replace('/', "-");
        let command_paths = if self.is_for_library() { &[][..] } else { &self.profile.command_paths };
        let is_nested = self.scenario.required_capability != Some(RequiredCapability::Parsing)
            && self.sample_feature("nesting", self.profile.nesting_percent, 45);
        let path = if !command_paths.is_empty() && self.sample_feature("commands", 55, 35) {
            let has_subdirectory = self.sample_feature("command directories", 30, 60);
            let index = if has_subdirectory { self.sample(0..command_paths.len()) } else { 0 };
            let relative_path = self.expand_text(&command_paths[index]).replace("{}", &base_name);
            let command = relative_path.trim_end_matches("/SKILL.md").trim_end_matches(".md").split('/').skip(1);
            self.invocable_names.push(root.qualify_name(&command.collect::<Vec<_>>().join(":")));
            root.join_sibling(&relative_path)
        } else {
            self.invocable_names.push(root.qualify_name(&name));
            let kind = is_nested.then(|| self.sample(if self.is_excluded(DeepSkill) { 7..10 } else { 0..10 }));
            match (kind, self.try_sample_item(&self.skills)) {
                (None, _) => format!("{}/{base_name}", root.path),
                (Some(0), _) => root.path.clone(),
                (Some(1..=2), Some(outer_skill)) => {
                    root = outer_skill.root;
                    format!("{}/{base_name}", outer_skill.path)
                }
                (Some(..7), _) => format!("{}/{}/{base_name}", root.path, self.sample_item(DEEP_GROUPS)),
                _ => format!("{}/{}/{base_name}", root.path, self.sample_item(SHALLOW_GROUPS)),
            }
        };
        self.create_skill_at(root, path, &name)
    }

    /// Creates the file of the skill at `path`, whose usual name is `default_name`.
    pub(super) fn create_skill_at(&mut self, root: Root, path: String, default_name: &str) -> Option<Change> {
        let name_value = if self.sample_feature("name keys", 45, 50) {
            let unusual_value = self.try_sample_item(&self.profile.unusual_name_values);
            Some(match (self.sample(0..8), unusual_value) {
                (0..=2, _) => self.sample_item(&self.names),
                (3..=5, Some(value)) if self.has_feature("unusual names", 35) => value,
                _ => self.expand_text("$(alias|other)"),
            })
        } else {
            self.sample_bool(self.profile.name_key_percent).then(|| default_name.to_owned())
        };
        let name = name_value.as_deref().unwrap_or(default_name).trim_matches('"');
        if self.is_excluded_duplicate(&root, &path, name) {
            return None;
        }
        if name != default_name && !name.is_empty() && !name.contains('{') {
            self.invocable_names.push(name.to_owned());
            self.invocable_names.extend((!root.prefix.is_empty()).then(|| root.qualify_name(name)));
        }
        let change = (get_file_path(&path), Entry::Text(self.sample_skill_file(name_value.as_deref())));
        self.skills.push(GeneratedSkill { root, path, name: name.to_owned() });
        Some(change)
    }

    fn excludes_duplicate_names(&self) -> bool {
        self.is_excluded(DuplicateName) || self.is_excluded(DuplicateNameInRoot)
    }

    fn is_excluded_duplicate(&self, root: &Root, path: &str, name: &str) -> bool {
        // A parser reads each file by itself, so it cannot resolve a duplicate.
        let is_global =
            self.is_excluded(DuplicateName) || self.scenario.required_capability == Some(RequiredCapability::Parsing);
        let is_per_root = self.is_excluded(DuplicateNameInRoot);
        self.skills.iter().filter(|other| other.path != path).any(|other| {
            is_global && other.name == name
                || is_per_root && other.root.path == root.path && other.name.eq_ignore_ascii_case(name)
        })
    }

    /// Returns the directory of a skill for a symlink in `root`: an existing skill, or a new one outside every root.
    pub(super) fn sample_symlink_target(&mut self, root: &Root) -> Option<String> {
        let existing_skill = self.try_sample_item(&self.skills).filter(|skill| {
            !(skill.path.ends_with(".md")
                || self.excludes_duplicate_names()
                || self.is_excluded(DuplicateTargetInRoot) && skill.root.path == root.path)
        });
        if let Some(skill) = existing_skill.filter(|_| self.sample_bool(70)) {
            return Some(skill.path);
        }
        let name = self.sample_item(&self.names);
        let directory = format!("/store/{}/{}", self.symlinks.len(), name.replace('/', "-"));
        let (file, entry) = self.create_skill_at(root.clone(), directory.clone(), &name)?;
        self.add_entry(file, entry);
        Some(directory)
    }

    fn add_skill_symlink(&mut self) {
        let root = self.sample_item(&self.roots);
        let Some(target) = self.sample_symlink_target(&root) else { return };
        let name = self.expand_text("$($(base-name)|$(base-name)|$(base-name)|alias|Link|zlink)").replace('/', "-");
        let path = join_path(&root.path, &name);
        self.invocable_names.push(root.qualify_name(&name));
        match self.sample(0..12) {
            0 => self.add_symlink(path, "/store/missing"),
            1 => self.add_symlink(path.clone(), &path),
            2 | 3 => self.add_symlink(get_file_path(&path), &get_file_path(&target)),
            4 if !self.excludes_duplicate_names() => self.add_symlink(path, &root.path),
            5 if target.starts_with("/store/") => self.add_symlink(path, get_parent(&target)),
            _ => self.add_symlink(path, &target),
        }
    }

    pub(super) fn add_symlink(&mut self, path: String, target: &str) {
        self.skills.retain(|skill| !join_path(&skill.path, "").starts_with(&join_path(&path, "")));
        self.add_entry(&path, create_symlink(target));
        self.symlinks.push(path);
    }

    /// Edits, deletes or creates a skill, or retargets a symlink.
    pub(super) fn sample_change(&mut self) -> Option<Change> {
        match (self.sample(0..8), self.try_sample_item(&self.skills), self.try_sample_item(&self.symlinks)) {
            (0..=2, Some(GeneratedSkill { root, path, .. }), _) => {
                let default_name = get_file_name(&path).trim_end_matches(".md").to_owned();
                self.create_skill_at(root, path, &default_name)
            }
            (3, Some(skill), _) => Some((skill.path, "gone".into())),
            (4 | 5, _, Some(symlink)) if self.profile.unspecified_inputs.is_empty() => {
                self.add_entry("/store/second", "skill");
                let target = if symlink.ends_with(".md") { "/store/second/SKILL.md" } else { "/store/second" };
                Some((symlink, create_symlink(target)))
            }
            _ => self.create_skill(),
        }
    }
}
