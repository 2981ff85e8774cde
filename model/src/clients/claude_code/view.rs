//! The view of a session, and the description of the client.

use super::llm::Llm;
use super::prelude::*;
use crate::resolution::reachability::{Access, classify_skills};
use crate::resolver::{ClientDescription, NestedLoading};
use discovery::nested::{NESTED_GITIGNORED, NESTED_LAZY};
use discovery::roots::AGENT_PRECEDENCE;
use discovery::{roots, unloaded};
use events::file_access::{PATHS_GATE, find_paths_exception};
use events::watcher::LIVE_RELOAD;
use frontmatter::FM_CLOSES_ANYWHERE;
use invocation::SIGIL;
use invocation::subagents::AGENT_NAME;
use listing::budget::{BUDGET_VARIABLE, get_budget};
use names::table::PREC_ONE_ENTRY;
use plugins::PLUGIN_DIR;
use plugins::manifest::MANIFEST;

impl ClaudeCodeResolver {
    pub(super) fn describe_session(&self, context: ClaudeContext) -> SessionView<'_> {
        let skills = self.table.entries.iter().map(|entry| &entry.skill);
        let mut view = classify_skills(skills, &self.conversation.listing, |index, _| self.get_access(&context, index));
        let discoveries = [&*self.discovery, &self.dynamic.discovery];
        let pending = self.pending_skills.iter();
        view.skipped_files.extend_from_slice(&self.unnamed_files);
        view.skipped_files.extend(
            pending.map(|skill| SkippedFile::new(&skill.path, SkipReason::PendingPaths, &skill.rules + PATHS_GATE)),
        );
        let unloaded_files = unloaded::list_unloaded_files(context, discoveries, &self.dynamic.search, &self.plugins);
        view.skipped_files.extend(unloaded_files);
        view.config_issues.extend(self.workspace.settings.issues.iter().chain(&self.plugins.issues).cloned());
        view.config_issues.extend(self.list_reference_issues(context));
        view.assumptions.extend(Llm::from_context(context).describe_assumption());
        let roots = discoveries.into_iter().chain([&*self.subagents]).flat_map(|discovery| &discovery.roots);
        SessionView {
            pending_skills: &self.pending_skills,
            roots: roots.map(Arc::as_ref).collect(),
            unsupported_roots: roots::list_unsupported_roots(context).into_iter().map(|origin| origin.root).collect(),
            personal_roots: roots::list_personal_roots(context),
            settings_files: &self.workspace.settings.files,
            budget: Some(get_budget(context).0),
            rules: self.collect_session_rules(),
            ..view
        }
    }

    fn get_access(&self, rules: &ActiveRules, index: usize) -> Access<'_> {
        let skill = &self.table.entries[index];
        let is_shadowed_file = !skill.is_primary && skill.definition.bundled.is_none();
        let mut trace =
            RuleTrace::from(find_paths_exception(&skill.definition)) + PREC_ONE_ENTRY.when(is_shadowed_file);
        let names = skill.names().filter(|name| skill.is_user_invocable && !name.contains(' '));
        let reaches_skill = |name: &&str| self.table.is_typed_name(rules, name, skill, &mut trace);
        let typed_names = names.filter(reaches_skill).collect();
        let is_callable =
            skill.is_model_invocable && skill.is_primary_for_model && self.table.skill_tool_refusal.is_none();
        let is_extra_menu_item =
            skill.is_user_invocable && skill.definition.bundled.is_none() && !rules.is_enabled(PREC_ONE_ENTRY);
        Access { typed_names, is_otherwise_reachable: is_callable || is_extra_menu_item, rules: trace }
    }

    /// The rules behind settings, subagents and instruction files, and behind skills that got no name.
    fn collect_session_rules(&self) -> RuleTrace {
        let agents = &self.subagents;
        let mut trace = &self.workspace.settings.rules + &self.discovery.rules + &self.instructions.rules;
        trace += &self.plugins.rules;
        trace += AGENT_NAME.when(!agents.skills.is_empty());
        trace += AGENT_PRECEDENCE.when(self.conversation.subagents.len() < agents.skills.len());
        agents.skills.iter().for_each(|agent| trace += &agent.rules);
        agents.disabled_roots.iter().for_each(|root| trace += &root.rules);
        agents.skipped.iter().chain(&self.unnamed_files).for_each(|file| trace += &file.rules);
        self.instructions.files.iter().for_each(|file| trace += &file.rules);
        trace
    }
}

pub(super) fn describe_client(rules: &ActiveRules) -> ClientDescription {
    ClientDescription {
        sigil: Some(SIGIL),
        variables: settings::variables::VARIABLES,
        launch_options: &[
            "add-dirs",
            "plugin-dirs",
            "bare",
            "safe-mode",
            "disable-slash-commands",
            "setting-sources",
            "settings",
            "agents",
            "sdk-skills",
            "llm",
            "terminal",
            "unattended",
            "untrusted",
            "signed-in",
            "sync-skills",
            "surface",
        ],
        project_roots: roots::PROJECT_ROOTS.to_vec(),
        unsupported_project_roots: vec![roots::UNSUPPORTED_ROOT],
        project_settings_files: &[],
        follows_directory_symlinks: true,
        scans_inside_skills: false,
        honors_model_flag: true,
        keeps_duplicate_names: !rules.is_enabled(PREC_ONE_ENTRY),
        budget_variable: Some(BUDGET_VARIABLE),
        nested_loading: Some(NestedLoading {
            rule: NESTED_LAZY,
            ignored_rule: Some(NESTED_GITIGNORED),
            loads_commands: false,
        }),
        plugin_directories: Some((PLUGIN_DIR, MANIFEST)),
        reload_rule: Some(LIVE_RELOAD),
        frontmatter_keys: frontmatter::fields::KNOWN_KEYS,
        mid_line_fence_rule: Some(FM_CLOSES_ANYWHERE),
    }
}
