//! `/cd` and `/add-dir`.

use crate::clients::claude_code::context::InstallState;
use crate::clients::claude_code::prelude::*;
use discovery::{ancestors, nested};

rules! {
    CD_LOADS = Documented("cd-loads", pages::DISCOVERY,
        "`/cd` loads the skills of the new working directory.").since(release(246));
    CD_KEEPS_OLD = Observed("cd-keeps-old", pages::DISCOVERY,
        "After `/cd`, the skills of the previous working directory stay loaded and keep their names.")
        .since(release(246));
    ADD_DIR_COMMAND = Documented("add-dir-command", pages::ADDED_DIRECTORIES,
        "`/add-dir` loads a directory's skills and commands immediately.");
    ADD_DIR_SUBDIRECTORY = Documented("add-dir-subfolder", pages::DISCOVERY,
        "`/add-dir` also loads the skills of a subdirectory of the working directory.").since(release(257));
    ADD_DIR_WITHIN_ADDED = Observed("add-dir-within-added", pages::ADDED_DIRECTORIES,
        "`/add-dir` loads nothing from a directory inside an added directory, unless it is below the working \
         directory.").since(release(257));
}

impl ClaudeCodeResolver {
    /// Returns whether skills were loaded.
    pub fn change_directory(&mut self, context: Context, directory: &AbsolutePath, trace: &mut RuleTrace) -> bool {
        let cwd = context.fs.canonicalize(directory).unwrap_or_else(|| directory.to_owned());
        let previous_cwd = std::mem::replace(&mut self.workspace.cwd, cwd);
        trace.record(CD_LOADS);
        if !context.is_enabled(CD_LOADS) || previous_cwd == self.workspace.cwd {
            return false;
        }
        trace.record(CD_KEEPS_OLD);
        if !context.is_enabled(CD_KEEPS_OLD) {
            self.workspace.start_directory = self.workspace.cwd.clone();
        }
        self.reload_plugins(context, InstallState::Recorded);
        self.instructions.handle_cd(self.workspace.to_context(context));
        self.load_working_directory(context);
        true
    }

    /// Loads the skills of the directory that `/cd` moved to, and of its ancestors, as nested skills.
    pub fn load_working_directory(&mut self, context: Context) {
        let claude = self.workspace.to_context(context);
        let directories = ancestors::list_ancestors_after_cd(claude).into_iter();
        let roots: Vec<_> = directories
            .flat_map(|(directory, rules)| nested::list_roots_in(claude, directory, &(rules + CD_LOADS)))
            .collect();
        self.dynamic.discovery.skills.retain(|skill| roots.iter().all(|origin| origin.root != skill.origin.root));
        self.load_dynamic_roots(context, roots);
    }

    /// Returns whether `directory` was added.
    pub fn add_directory(&mut self, context: Context, directory: &AbsolutePath, trace: &mut RuleTrace) -> bool {
        let workspace = &mut self.workspace;
        if directory == workspace.cwd || workspace.added_directories.iter().any(|added| added == directory) {
            return false;
        }
        let is_subdirectory = directory.is_below(&workspace.cwd);
        let mut accessible_directories =
            workspace.added_directories.iter().chain(&workspace.settings.accessible_directories);
        let is_covered = !is_subdirectory && accessible_directories.any(|accessible| directory.is_within(accessible));
        let refusal = context.filter_rule(ADD_DIR_WITHIN_ADDED, is_covered);
        let rule = if is_subdirectory { ADD_DIR_SUBDIRECTORY } else { ADD_DIR_COMMAND };
        trace.record(refusal.unwrap_or(rule));
        if refusal.is_some() || !context.is_enabled(rule) {
            return false;
        }
        workspace.added_directories.push(directory.to_owned());
        self.discover_skills(context);
        self.discover_subagents(context);
        self.instructions.handle_add_dir(self.workspace.to_context(context), directory);
        true
    }
}
