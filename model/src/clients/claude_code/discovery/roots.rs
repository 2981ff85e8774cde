//! The roots that a session reads at startup, in order of precedence.

use super::ancestors::list_ancestors;
use crate::clients::claude_code::prelude::*;
use crate::discovery::{filter_existing_roots, git};
use crate::resolver::ProjectRoot;
use settings::files::{LOC_CONFIG_DIR, LOC_MANAGED_PLATFORM};

rules! {
    LOC_ENTERPRISE = Documented("loc-enterprise", pages::LOCATIONS,
        "Skills load from `.claude/skills` in the managed settings directory.");
    LOC_PERSONAL = Documented("loc-personal", pages::LOCATIONS, "Skills load from `~/.claude/skills`.");
    LOC_PROJECT = Documented("loc-project", pages::LOCATIONS, "Skills load from the project's `.claude/skills`.");
    LOC_COMMANDS = Documented("loc-commands", pages::LOCATIONS,
        "Markdown files in `~/.claude/commands` and in the project's `.claude/commands` load like skills.");
    LOC_MANAGED_COMMANDS = Observed("loc-managed-commands", pages::LOCATIONS,
        "Command files load from `.claude/commands` in the managed settings directory.");
    LOC_NO_AGENTS_DIR = Documented("loc-no-agents-dir", pages::LOCATIONS, "`.agents/skills` is not read.");
    ADD_DIR_LOADS = Documented("add-dir-loads", pages::ADDED_DIRECTORIES,
        "Skills and commands load from a directory that is added with `--add-dir` or by an SDK.");
    SYNCED_LOAD = Documented("synced-load", page!("skills#where-synced-skills-load"),
        "The skills that were downloaded to `~/.claude/skills/synced` load if the user is signed in.")
        .since(release(227)).without_check();
    AGENT_LOCATIONS = Documented("agent-locations", pages::SUBAGENT_SCOPES,
        "Subagents load from `.claude/agents` in the managed, project and personal scopes.");
    AGENT_ADDED = Documented("agent-added", pages::ADDED_DIRECTORIES,
        "Subagents load from `.claude/agents` in an added directory.");
    PREC_LEVELS = Documented("prec-levels", pages::CONFLICTS,
        "Among skills with the same directory name, the precedence is: enterprise, personal, project.");
    ADD_DIR_LOSES = Documented("add-dir-loses", pages::CONFLICTS,
        "An added directory's skill or command has lower precedence than an enterprise, personal or project one.");
    ADD_DIR_FIRST_WINS = Documented("add-dir-first-wins", pages::CONFLICTS,
        "For skills and commands, the directory that was added first takes precedence.");
    WALK_NEAREST_WINS = Observed("walk-nearest-wins", pages::CONFLICTS,
        "Of two skills with the same name in the start directory and its ancestors, the nearer takes precedence, and \
         the other gets no qualified name.");
    AGENT_PRECEDENCE = Documented("agent-precedence", pages::SUBAGENT_SCOPES,
        "A project subagent takes precedence over a personal one, which is the reverse of the order for skills.");
    AGENT_ADDED_ORDER = Observed("agent-added-order", pages::ADDED_DIRECTORIES,
        "For subagents, the directory that was added last takes precedence.");
    ADD_DIR_FOREIGN_AGENTS = Observed("add-dir-foreign-agents", pages::SUBAGENT_SCOPES,
        "The subagents of an added directory in an untrusted repository have lower precedence than personal ones.")
        .since(release(358));
    WORKTREE_FALLBACK = Documented("worktree-fallback", pages::DISCOVERY,
        "A linked worktree with no `.claude/skills` at its root loads the main checkout's skills. If the directory \
         exists, even empty, it does not.").since(release(277));
    WORKTREE_FALLBACK_COMMANDS = Documented("worktree-fallback-commands",
        page!("worktrees#what-worktrees-share-with-the-main-checkout"),
        "A linked worktree falls back to the main checkout's `.claude/commands` and `.claude/agents`, each if its own \
         root lacks that directory.");
    WORKTREE_DESKTOP = Documented("worktree-desktop", page!("worktrees#what-worktrees-share-with-the-main-checkout"),
        "In the desktop app, a worktree session loads skills, commands and subagents from the main checkout.")
        .without_check();
}

const SKILLS_PATH: &str = ".claude/skills";
const COMMANDS_PATH: &str = ".claude/commands";
const AGENTS_PATH: &str = ".claude/agents";
pub const UNSUPPORTED_ROOT: &str = ".agents/skills";

/// A scope, the path of its roots in each base directory of that scope, and the rule that has them read.
type Location = (Scope, &'static str, RuleId);

// Each list is in descending precedence.
const SKILL_LOCATIONS: &[Location] = &[
    (Scope::Enterprise, SKILLS_PATH, LOC_ENTERPRISE),
    (Scope::Personal, "skills", LOC_PERSONAL),
    (Scope::Project, SKILLS_PATH, LOC_PROJECT),
    (Scope::Added, SKILLS_PATH, ADD_DIR_LOADS),
    (Scope::Synced, "skills/synced", SYNCED_LOAD),
];
const COMMAND_LOCATIONS: &[Location] = &[
    (Scope::Enterprise, COMMANDS_PATH, LOC_MANAGED_COMMANDS),
    (Scope::Personal, "commands", LOC_COMMANDS),
    (Scope::Project, COMMANDS_PATH, LOC_COMMANDS),
    (Scope::Added, COMMANDS_PATH, ADD_DIR_LOADS),
];
const SUBAGENT_LOCATIONS: &[Location] = &[
    (Scope::Enterprise, AGENTS_PATH, AGENT_LOCATIONS),
    (Scope::Project, AGENTS_PATH, AGENT_LOCATIONS),
    (Scope::Added, AGENTS_PATH, AGENT_ADDED),
    (Scope::Personal, "agents", AGENT_LOCATIONS),
];

pub const PROJECT_ROOTS: [ProjectRoot; 3] = [
    ProjectRoot { kind: DefinitionKind::Skill, path: SKILLS_PATH, rule: LOC_PROJECT },
    ProjectRoot { kind: DefinitionKind::Command, path: COMMANDS_PATH, rule: LOC_COMMANDS },
    ProjectRoot { kind: DefinitionKind::Agent, path: AGENTS_PATH, rule: AGENT_LOCATIONS },
];

/// The existing roots of `kind` in descending precedence, including those that a source filter excludes.
pub fn list_roots(context: ClaudeContext, kind: DefinitionKind) -> Vec<Origin> {
    let (locations, order_rules) = match kind {
        DefinitionKind::Skill => (SKILL_LOCATIONS, &[PREC_LEVELS, ADD_DIR_LOSES][..]),
        DefinitionKind::Command => (COMMAND_LOCATIONS, &[PREC_LEVELS, ADD_DIR_LOSES][..]),
        DefinitionKind::Agent => (SUBAGENT_LOCATIONS, &[AGENT_PRECEDENCE][..]),
    };
    let locations = locations.iter().filter(|(.., rule)| context.is_enabled(*rule));
    let mut roots: Vec<_> = locations.flat_map(|location| list_location_roots(context, kind, *location)).collect();
    if order_rules.iter().any(|rule| context.is_mutated(*rule)) {
        roots.reverse();
    }
    if kind == DefinitionKind::Skill && context.is_mutated(LOC_NO_AGENTS_DIR) {
        roots.extend(list_unsupported_roots(context));
    }
    if kind == DefinitionKind::Agent && context.is_enabled(ADD_DIR_FOREIGN_AGENTS) {
        let is_foreign = |root: &mut Origin| root.scope == Scope::Added && context.is_foreign(&root.base_directory);
        let foreign_roots: Vec<_> = roots.extract_if(.., is_foreign).collect();
        roots.extend(
            foreign_roots.into_iter().map(|root| Origin { rules: &root.rules + ADD_DIR_FOREIGN_AGENTS, ..root }),
        );
    }
    roots
}

/// The existing `.agents/skills` directories, which other clients read.
pub fn list_unsupported_roots(context: ClaudeContext) -> Vec<Origin> {
    let (kind, home) = (DefinitionKind::Skill, context.environment.home());
    let personal_root = Origin::new(kind, Scope::Personal, home, UNSUPPORTED_ROOT, LOC_NO_AGENTS_DIR);
    let mut roots = filter_existing_roots(context.fs, [personal_root]);
    roots.extend(list_location_roots(context, kind, (Scope::Project, UNSUPPORTED_ROOT, LOC_NO_AGENTS_DIR)));
    roots
}

pub fn list_personal_roots(context: ClaudeContext) -> Vec<AbsolutePathBuf> {
    vec![context.settings().config_directory.join("skills")]
}

/// Whether `origin` is the main checkout's skills directory, loaded because the session's worktree has none.
pub fn is_borrowed_root(context: ClaudeContext, origin: &Origin) -> bool {
    (origin.kind, origin.scope) == (DefinitionKind::Skill, Scope::Project)
        && find_fallback_checkout(context, origin.kind, SKILLS_PATH)
            .is_some_and(|(checkout, rule)| rule == WORKTREE_FALLBACK && checkout == origin.base_directory)
}

fn list_location_roots(context: ClaudeContext, kind: DefinitionKind, (scope, path, rule): Location) -> Vec<Origin> {
    let settings = context.settings();
    let create_root =
        |directory: &AbsolutePath, rules: RuleTrace| Origin::new(kind, scope, directory, path, rules + rule);
    let roots = match scope {
        Scope::Enterprise => {
            let platform_rule = LOC_MANAGED_PLATFORM.when(context.options.platform != Platform::Linux);
            vec![create_root(&settings.managed_directory, platform_rule.into())]
        }
        Scope::Project => {
            let fallback = find_fallback_checkout(context, kind, path);
            let mut directories = match fallback {
                Some((_, rule)) if rule == WORKTREE_DESKTOP => Vec::new(),
                _ => list_ancestors(context, context.start_directory()),
            };
            if context.is_mutated(WALK_NEAREST_WINS) {
                directories.reverse();
            }
            directories.extend(fallback.as_ref().map(|(checkout, rule)| (&**checkout, (*rule).into())));
            directories.into_iter().map(|(directory, rules)| create_root(directory, rules)).collect()
        }
        Scope::Added => {
            let mut directories: Vec<_> = context.list_added_directories().collect();
            let is_agent = kind == DefinitionKind::Agent;
            let order_rule = if is_agent { AGENT_ADDED_ORDER } else { ADD_DIR_FIRST_WINS };
            if is_agent != context.is_mutated(order_rule) {
                directories.reverse();
            }
            let rules = RuleTrace::from(order_rule.when(directories.len() > 1));
            directories.into_iter().map(|(directory, rule)| create_root(directory, &rules + rule)).collect()
        }
        _ => vec![create_root(&settings.config_directory, LOC_CONFIG_DIR.when(settings.is_config_relocated).into())],
    };
    filter_existing_roots(context.fs, roots)
}

/// The main checkout, if the session is in a linked worktree that takes the root `path` from it.
fn find_fallback_checkout(
    context: ClaudeContext,
    kind: DefinitionKind,
    path: &str,
) -> Option<(AbsolutePathBuf, RuleId)> {
    let worktree = git::find_repository_root(context.fs, context.start_directory())?;
    let main_checkout = git::find_main_checkout(context.fs, worktree)?;
    let fallback_rule = if kind == DefinitionKind::Skill { WORKTREE_FALLBACK } else { WORKTREE_FALLBACK_COMMANDS };
    let rule = context.find_applicable([
        (WORKTREE_DESKTOP, context.options.surface == Surface::Desktop),
        (fallback_rule, !context.fs.is_directory(&worktree.join(path))),
    ])?;
    Some((main_checkout, rule))
}
