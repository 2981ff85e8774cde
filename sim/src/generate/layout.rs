//! The directories of a session: repositories, worktrees, the working directory and the skill roots.

use skillsim_model::AbsolutePath;

use super::Generator;
use super::generator::{join_path, to_absolute_path};
use super::profile::UnspecifiedInput;
use crate::filesystem::REPOSITORY;
use crate::scenario::Spec;

const SUBDIRECTORIES: &[&str] = &["apps", "apps/web", "apps/web/ui", "apps/api", "p"];

impl Generator {
    pub(super) fn add_layout(&mut self) {
        let (_, variable, percent) = &self.profile.config_directory;
        if self.has_feature(variable, *percent) {
            self.config_directory = "/moved".to_owned();
            self.set_variable(variable, "{{root}}/moved");
        }
        let (project, outer_directories) = self.add_project();
        self.directories = vec![project.to_owned()];
        if self.has_feature("monorepo", 75) {
            self.directories.extend(self.sample_subset(SUBDIRECTORIES, 55).iter().map(|name| join_path(project, name)));
        }
        let starts_below = self.has_feature("subdirectory", self.profile.subdirectory_percent);
        self.cwd = if starts_below { self.sample_item(&self.directories) } else { project.to_owned() };
        self.scenario.cwd = Some(self.cwd.clone()).filter(|cwd| !cwd.is_empty());
        if let Some(directory) = self.try_sample_item(&self.directories[1..]) {
            if self.has_feature("inner repository", 12) {
                self.add_entry(directory, "repository");
            } else if self.has_feature("inner worktree", 6) && !self.scenario.no_git {
                self.add_worktree(&directory);
            }
        }

        let mut directories = self.directories.clone();
        directories.extend(outer_directories.iter().map(|directory| (*directory).to_owned()));
        directories.extend(std::iter::repeat_n(self.cwd.clone(), self.profile.project_roots.len().min(3)));
        directories.iter().for_each(|directory| self.add_project_root(directory));
        self.sample_subset(&self.profile.global_roots, 50)
            .iter()
            .for_each(|root| self.add_root(self.expand_text(root), ""));
    }

    /// Adds one of the profile's project roots in `directory`.
    pub(super) fn add_project_root(&mut self, directory: &str) {
        let (cwd, absolute_directory) = (to_absolute_path(&self.cwd), to_absolute_path(directory));
        let [cwd, absolute_directory] = [&cwd, &absolute_directory].map(|path| AbsolutePath::new(path));
        let prefix = match absolute_directory.strip_directory(cwd) {
            Some(relative_path) => relative_path,
            None if cwd == absolute_directory => "",
            None if self.is_excluded(UnspecifiedInput::AncestorRoot) => return,
            None if cwd.is_below(absolute_directory) => "",
            None => absolute_directory.file_name(),
        };
        self.add_root(join_path(directory, &self.sample_item(&self.profile.project_roots)), prefix);
    }

    /// Returns the top of the project, and directories outside it that also get a root.
    fn add_project(&mut self) -> (&'static str, &'static [&'static str]) {
        if self.has_feature("home project", self.profile.home_project_percent) {
            ("~", &[])
        } else if self.has_feature("worktree", 10) {
            let project = self.sample_item(&["/trees/topic", ".claude/worktrees/topic"]);
            self.add_worktree(project);
            (project, &[""])
        } else if self.has_feature("no repository", 12) {
            self.scenario.no_git = true;
            self.sample_item(&[("~/code/app", &["~/code", "/home"][..]), ("/srv/app", &["/srv", "/"])])
        } else if self.has_feature("repository in home", 10) {
            self.add_entry("~/code/app", "repository");
            ("~/code/app", &["~/code"])
        } else {
            ("", &[])
        }
    }

    fn add_worktree(&mut self, directory: &str) {
        self.add_entry(directory, Spec { worktree: Some(REPOSITORY.to_owned()), ..Spec::default() });
    }
}
