//! `/reload-skills`, and the changes on disk that the client notices by itself.

use crate::clients::claude_code::prelude::*;
use crate::discovery::changes::{is_root_affected, is_symlinked_into};
use crate::fs::FileSystem;
use discovery::{filters, nested, roots};

rules! {
    LIVE_RELOAD = Documented("live-reload", page!("commands"),
        "`/reload-skills` rereads every root and every plugin's files.");
    LIVE_RELOAD_NESTED = Observed("live-reload-nested", page!("commands"),
        "`/reload-skills` keeps nested skills as they were first read.");
    LIFE_BODY_STAYS = Documented("life-body-stays", pages::LIFECYCLE,
        "A skill's body stays in the conversation as it was sent, even if its file changes or is deleted.");
    LIVE_WATCHED = Documented("live-watched", pages::CHANGE_DETECTION,
        "Adding, editing or removing a skill in a personal or project root, or in a directory from `--add-dir`, takes \
         effect in the session.");
    LIVE_COMMANDS = Observed("live-commands", pages::CHANGE_DETECTION,
        "Personal and project command files are watched.");
    LIVE_AGENTS = Documented("live-agents", page!("sub-agents"),
        "Personal and project subagents are watched.").since(release(309));
    LIVE_ADDED_COMMANDS = Documented("live-added-commands", pages::ADDED_DIRECTORIES,
        "The command files of an added directory are not watched.");
    LIVE_ADDED_AGENTS = Documented("live-added-agents", pages::ADDED_DIRECTORIES,
        "The subagents of an added directory are not watched.");
    LIVE_UNWATCHED = Observed("live-unwatched", pages::CHANGE_DETECTION,
        "Managed skills, nested skills and plugins' skills are not watched.");
    LIVE_DEPTH = Observed("live-depth", pages::CHANGE_DETECTION,
        "The watcher notices changes at most two directories below a root.");
    LIVE_ADDED_LATER = Observed("live-added-later", pages::CHANGE_DETECTION,
        "The skills of a directory from `/add-dir` are watched.").since(release(257));
    LIVE_DISABLED_ROOTS = Observed("live-shut-roots", pages::CHANGE_DETECTION,
        "A root that `strictPluginOnlyCustomization` or `--setting-sources` excludes is still watched, so a change \
         there rereads the others.");
    LIVE_NOT_ABOVE = Observed("live-not-above", pages::CHANGE_DETECTION,
        "Project roots in ancestors of the start directory are not watched.");
    LIVE_NEW_ROOT = Observed("live-new-root", pages::CHANGE_DETECTION,
        "A root that is created during the session is noticed once the user has sent a message.").since(release(333));
    LIVE_AFTER_CD = Observed("live-after-cd", pages::CD,
        "After `/cd`, the skills of the new working directory are watched, although `/reload-skills` does not reread \
         them.").since(release(257));
    LIVE_BARE = Documented("live-bare", pages::CHANGE_DETECTION, "With `--bare`, no root is watched.");
    LIVE_PLUGIN_AGENTS = Documented("live-plugin-agents", pages::CHANGE_DETECTION,
        "In a skill directory that is a plugin, a change in `agents/` needs `/reload-plugins`.")
        .with_deviation(ReleaseRange::ALL,
            "The watcher notices a change in such a plugin's `agents/`, as it does a change to a skill.");
}

const MAX_WATCH_DEPTH: usize = 2;

/// The rule for watching roots of the kind and scope of `origin`, and whether they are watched.
pub fn get_watch_rule(rules: &ActiveRules, origin: &Origin) -> Option<(RuleId, bool)> {
    use DefinitionKind::{Agent, Command, Skill};
    let (rule, is_watched) = match (origin.kind, origin.scope) {
        (Skill, Scope::Personal | Scope::Project | Scope::Added) => (LIVE_WATCHED, true),
        (Skill, Scope::Enterprise | Scope::Nested | Scope::Plugin) => (LIVE_UNWATCHED, false),
        (Command, Scope::Personal | Scope::Project) => (LIVE_COMMANDS, true),
        (Command, Scope::Added) => (LIVE_ADDED_COMMANDS, false),
        (Agent, Scope::Personal | Scope::Project) => (LIVE_AGENTS, true),
        (Agent, Scope::Added) => (LIVE_ADDED_AGENTS, false),
        _ => return None,
    };
    Some((rule, is_watched == rules.is_enabled(rule)))
}

impl ClaudeCodeResolver {
    pub fn reload_skills(&mut self, context: Context, trace: &mut RuleTrace) {
        *trace += LIVE_RELOAD_NESTED.when(!self.dynamic.discovery.roots.is_empty());
        *trace += LIFE_BODY_STAYS.when(!self.conversation.bodies.is_empty());
        if !context.is_enabled(LIVE_RELOAD_NESTED) {
            self.dynamic = Default::default();
        }
        if !context.is_enabled(LIFE_BODY_STAYS) {
            self.conversation.bodies.clear();
        }
        self.discover_skills(context);
    }

    /// Reloads if the watcher notices any of `paths`, and returns whether it does.
    pub fn handle_file_changes(&mut self, context: Context, paths: &[String], trace: &mut RuleTrace) -> bool {
        let claude = self.workspace.to_context(context);
        let watches_cwd = self.workspace.has_moved() && context.is_enabled(LIVE_AFTER_CD);
        let cwd_roots = if watches_cwd { nested::list_roots_in(claude, claude.cwd(), trace) } else { Vec::new() };
        let mut paths = paths.iter().map(|path| AbsolutePath::new(path));
        let is_in_cwd =
            paths.clone().any(|path| cwd_roots.iter().any(|origin| self.affects_root(context.fs, path, origin)));
        if !is_in_cwd && !paths.any(|path| self.is_noticed(claude, path, trace)) {
            self.has_unloaded_changes = true;
            return false;
        }
        self.reload_skills(context, trace);
        self.refresh_subagents(context, trace);
        if watches_cwd {
            trace.record(LIVE_AFTER_CD);
            self.load_working_directory(context);
        }
        true
    }

    fn is_noticed(&self, context: ClaudeContext, path: &AbsolutePath, trace: &mut RuleTrace) -> bool {
        let kinds = [DefinitionKind::Skill, DefinitionKind::Command, DefinitionKind::Agent];
        let current_roots: Vec<_> = kinds.into_iter().flat_map(|kind| roots::list_roots(context, kind)).collect();
        let loaded_roots = self.discovery.roots.iter().chain(&self.dynamic.discovery.roots).map(|origin| &**origin);
        let mut affected_roots =
            loaded_roots.chain(&current_roots).filter(|origin| self.affects_root(context.fs, path, origin));
        let is_watched = affected_roots.any(|origin| self.is_watched(context, path, origin, trace));
        let refusal = context.filter_rule(LIVE_BARE, is_watched && context.workspace.is_bare);
        trace.record(refusal);
        is_watched && refusal.is_none()
    }

    /// Whether the watcher of `origin` reports a change at `path`.
    fn is_watched(&self, context: ClaudeContext, path: &AbsolutePath, origin: &Origin, trace: &mut RuleTrace) -> bool {
        let Some((rule, is_kind_watched)) = get_watch_rule(&context, origin) else { return false };
        let is_file = path.ends_with(".md") || path.ends_with(".json");
        let depth = path.strip_directory(&origin.root).map_or(0, |relative| relative.matches('/').count())
            + usize::from(!is_file);
        let is_project = origin.scope == Scope::Project;
        let is_ancestor = is_project
            && origin.base_directory != context.start_directory()
            && !roots::is_borrowed_root(context, origin);
        let is_too_deep = depth > MAX_WATCH_DEPTH && !is_symlinked_into(context.fs, &origin.root, path);
        let exclusion = context.find_applicable([(LIVE_DEPTH, is_too_deep), (LIVE_NOT_ABOVE, is_ancestor)]);
        let is_new = [&self.discovery, &self.subagents].into_iter().all(|known| {
            known.roots.iter().all(|other| other.root != origin.root)
                && known.disabled_roots.iter().all(|other| other.origin.root != origin.root)
        });
        trace.record(rule);
        trace.record(exclusion.filter(|_| is_kind_watched));
        if !is_kind_watched || exclusion.is_some() || is_new && is_project && context.workspace.has_moved() {
            return false;
        }
        let is_from_launch = context.options.add_dirs.iter().any(|directory| *directory == **origin.base_directory);
        let requirements = [
            LIVE_ADDED_LATER.when(origin.scope == Scope::Added && !is_from_launch),
            LIVE_DISABLED_ROOTS.when(filters::find_source_filter(context, origin.kind, origin.scope).is_some()),
            LIVE_NEW_ROOT.when(is_new),
        ];
        requirements.into_iter().flatten().inspect(|rule| trace.record(*rule)).all(|rule| context.is_enabled(rule))
    }

    /// Whether a change at `path` affects what is under `origin`.
    fn affects_root(&self, fs: &dyn FileSystem, path: &AbsolutePath, origin: &Origin) -> bool {
        let skills = self.discovery.skills.iter().chain(&self.pending_skills).chain(&self.dynamic.discovery.skills);
        is_root_affected(fs, &origin.root, skills, path)
    }

    fn refresh_subagents(&mut self, context: Context, trace: &mut RuleTrace) {
        let mut subagents = discovery::discover_subagents(self.workspace.to_context(context), &self.plugins);
        *trace += LIVE_PLUGIN_AGENTS.when(!self.plugins.enabled.is_empty());
        if context.follows_docs(LIVE_PLUGIN_AGENTS) {
            subagents.skills.retain(|agent| agent.origin.scope != Scope::Plugin);
            let previous = self.subagents.skills.iter().filter(|agent| agent.origin.scope == Scope::Plugin);
            subagents.skills.extend(previous.cloned());
        }
        self.subagents = Arc::new(subagents);
    }
}
