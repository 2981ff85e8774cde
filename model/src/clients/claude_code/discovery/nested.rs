//! Roots below the working directory, which load when the agent accesses a file next to or below them.

use super::roots::PROJECT_ROOTS;
use super::unloaded::skip_root_files;
use crate::clients::claude_code::prelude::*;
use crate::discovery::git::{self, GitUser};
use crate::discovery::{DisabledRoot, filter_existing_roots};

rules! {
    NESTED_LAZY = Documented("nested-lazy", pages::DISCOVERY,
        "Skills below the start directory load when the agent reads a file in their directory, and then stay loaded.");
    NESTED_ON_FAILED_READ = Observed("nested-on-failed-read", pages::DISCOVERY,
        "Reading a file that does not exist also loads nested skills.");
    NESTED_ON_WRITE = Documented("nested-on-write", pages::DISCOVERY, "Writing a file also loads nested skills.");
    NESTED_ON_MENTION = Observed("nested-on-mention", pages::DISCOVERY,
        "A file that the user mentions with `@` also loads nested skills.");
    NESTED_NOT_ON_SEARCH = Observed("nested-not-on-search", pages::DISCOVERY,
        "A search or a shell command does not load nested skills.");
    NESTED_INSIDE_ONLY = Observed("nested-inside-only", pages::DISCOVERY,
        "A file access outside the working directory loads nothing, even below an added directory.");
    NESTED_ON_THE_WAY = Observed("nested-on-the-way", pages::DISCOVERY,
        "A file access loads the skills of every directory between the working directory and the file.");
    NESTED_NO_COMMANDS = Observed("nested-no-commands", pages::DISCOVERY, "A file access loads no command files.");
    NESTED_IN_PLUGIN = Observed("nested-in-plugin", pages::LOCATIONS,
        "A nested skills directory does not load if it resolves to a path in a `--plugin-dir` plugin, unless the \
         working directory is in that plugin.").since(release(358));
    NESTED_IN_PLUGIN_STORE = Observed("nested-in-plugin-store", pages::LOCATIONS,
        "A nested skills directory does not load if it resolves to a path in `~/.claude/plugins`.").since(release(358));
    NESTED_SANDBOX = Documented("nested-sandbox", pages::DISCOVERY,
        "With `sandbox.enabled`, a file access loads no nested skills. On Linux, the setting takes effect only if `bwrap` \
         and `socat` are installed.").since(release(319));
    NESTED_GITIGNORED = Documented("nested-gitignored", pages::CHANGELOG,
        "A file access loads no skills from a directory that git ignores.");
    NESTED_IGNORED_OWNER = Observed("nested-ignored-owner", pages::DISCOVERY,
        "The git-ignore check applies to the directory that contains `.claude`, so ignoring only `.claude` excludes \
         nothing.");
}

/// The file that `event` accesses, if the client counts the access.
pub fn find_accessed_file<'e>(
    context: ClaudeContext,
    event: &'e Event,
    trace: &mut RuleTrace,
) -> Option<&'e AbsolutePath> {
    let (path, rule) = match event {
        Event::Read { path } => (path, NESTED_LAZY),
        Event::Write { path } => (path, NESTED_ON_WRITE),
        Event::Mention { path } => (path, NESTED_ON_MENTION),
        Event::Search { path } => (path, NESTED_NOT_ON_SEARCH),
        _ => return None,
    };
    let file = AbsolutePath::parse(path)?;
    let is_failed_read = matches!(event, Event::Read { .. }) && !context.fs.exists(file);
    *trace += rule + NESTED_ON_FAILED_READ.when(is_failed_read);
    let is_counted = match event {
        Event::Search { .. } => context.is_mutated(rule),
        _ => context.is_enabled(rule) && (!is_failed_read || context.is_enabled(NESTED_ON_FAILED_READ)),
    };
    is_counted.then_some(file)
}

/// The directories between the working directory and `file`, deepest first.
pub fn list_nested_directories<'f>(context: ClaudeContext, file: &'f AbsolutePath) -> Vec<&'f AbsolutePath> {
    if !file.is_within(context.cwd()) && context.is_enabled(NESTED_INSIDE_ONLY) {
        return Vec::new();
    }
    file.ancestors().skip(1).take_while(|directory| !context.cwd().is_within(directory)).collect()
}

/// The existing roots in `directory` that load after a file access or `/cd`.
pub fn list_roots_in(context: ClaudeContext, directory: &AbsolutePath, rules: &RuleTrace) -> Vec<Origin> {
    let loaded_roots = PROJECT_ROOTS.iter().filter(|root| {
        root.kind == DefinitionKind::Skill
            || root.kind == DefinitionKind::Command && context.is_mutated(NESTED_NO_COMMANDS)
    });
    let roots = loaded_roots.map(|root| Origin::new(root.kind, Scope::Nested, directory, root.path, rules + root.rule));
    filter_existing_roots(context.fs, roots)
}

/// The progress of the search for nested roots, which looks at each directory once.
#[derive(Clone, Debug, Default)]
pub struct NestedSearch {
    visited: FxHashSet<AbsolutePathBuf>,
    pub(super) excluded_roots: Vec<DisabledRoot>,
}

impl NestedSearch {
    /// The new roots that an access to `file` loads, deepest first.
    pub fn find_roots(&mut self, context: ClaudeContext, file: &AbsolutePath, trace: &mut RuleTrace) -> Vec<Origin> {
        *trace += NESTED_INSIDE_ONLY.when(!file.is_within(context.cwd()));
        let mut roots = Vec::new();
        for (distance, directory) in list_nested_directories(context, file).into_iter().enumerate() {
            if !self.visited.insert(directory.to_owned()) {
                continue;
            }
            let rules = &*trace + NESTED_ON_THE_WAY.when(distance > 0) + NESTED_NO_COMMANDS;
            for origin in list_roots_in(context, directory, &rules) {
                trace.record(NESTED_IGNORED_OWNER);
                if let Some((reason, rule)) = find_exclusion(context, &origin) {
                    trace.record(rule);
                    self.excluded_roots.push(DisabledRoot { origin, reason, rules: rule.into(), setting: None });
                } else if roots.is_empty() || context.is_enabled(NESTED_ON_THE_WAY) {
                    roots.push(origin);
                }
            }
        }
        roots
    }

    /// The files of the roots in `directory` that neither this search nor any of `discoveries` has handled.
    pub fn list_unread_files(
        &self,
        context: ClaudeContext,
        directory: &AbsolutePath,
        discoveries: [&Discovery; 2],
    ) -> Vec<SkippedFile> {
        let read_roots = discoveries.iter().flat_map(|discovery| &discovery.roots).map(|origin| &origin.root);
        let known_roots = read_roots.chain(self.excluded_roots.iter().map(|excluded| &excluded.origin.root));
        let mut roots = list_roots_in(context, directory, &RuleTrace::default());
        roots.retain(|origin| known_roots.clone().all(|root| *root != origin.root));
        let skip_files = |origin| {
            let (reason, rule) =
                find_exclusion(context, origin).unwrap_or((SkipReason::PendingFileAccess, NESTED_LAZY));
            skip_root_files(context, origin, &reason, &rule.into())
        };
        roots.iter().flat_map(skip_files).collect()
    }
}

/// Why a file access does not load the nested root `origin`, if it does not.
fn find_exclusion(context: ClaudeContext, origin: &Origin) -> Option<(SkipReason, RuleId)> {
    let (fs, cwd) = (context.fs, context.cwd());
    let canonical_root = fs.canonicalize(&origin.root)?;
    let is_sandboxed = context.settings().get_value("sandbox").is_some_and(|sandbox| sandbox.value["enabled"] == true);
    if let Some(rule) = context.filter_rule(NESTED_SANDBOX, is_sandboxed) {
        return Some((SkipReason::SourceDisabled("it is nested, and the setting `sandbox.enabled` is true"), rule));
    }
    let is_in_inline_plugin = plugins::list_inline_directories(context).into_iter().any(|(directory, _)| {
        fs.canonicalize(&directory).is_some_and(|plugin| canonical_root.is_within(&plugin) && !cwd.is_within(&plugin))
    });
    if let Some(rule) = context.filter_rule(NESTED_IN_PLUGIN, is_in_inline_plugin) {
        return Some((SkipReason::SourceDisabled("it is in a plugin from the command line"), rule));
    }
    let plugin_store = fs.canonicalize(&context.settings().plugins_directory);
    let is_in_plugin_store = plugin_store.is_some_and(|store| canonical_root.is_within(&store));
    if let Some(rule) = context.filter_rule(NESTED_IN_PLUGIN_STORE, is_in_plugin_store) {
        return Some((SkipReason::SourceDisabled("it is in the directory of installed plugins"), rule));
    }
    let checked_path = if context.is_enabled(NESTED_IGNORED_OWNER) { &origin.base_directory } else { &origin.root };
    let config_home = context.get_variable(GitUser::CONFIG_VARIABLE);
    let git_user = GitUser::new(context.environment.home(), context.environment.system_root(), config_home);
    let is_ignored = git::is_ignored(fs, &git_user, cwd, checked_path);
    Some((SkipReason::GitIgnored, context.filter_rule(NESTED_GITIGNORED, is_ignored)?))
}
