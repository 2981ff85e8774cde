//! The search for project roots, from a directory upwards.

use crate::clients::claude_code::prelude::*;
use crate::discovery::{git, list_ancestors_through};

rules! {
    WALK_UP = Documented("walk-up", pages::DISCOVERY,
        "At startup, skills and commands load from the start directory and from each of its ancestors.");
    WALK_REPOSITORY_ROOT = Documented("walk-repository-root", pages::DISCOVERY,
        "The ancestor search ends at the repository root.");
    WALK_INNER_REPOSITORY = Observed("walk-inner-repository", pages::DISCOVERY,
        "In a repository nested in another, the ancestor search ends at the inner repository's root.");
    WORKTREE_STOP = Documented("worktree-stop", pages::DISCOVERY,
        "In a linked worktree, the ancestor search ends at the worktree's root.");
    WALK_NO_REPOSITORY = Observed("walk-no-repository", pages::DISCOVERY,
        "Outside a repository, the ancestor search continues to the filesystem root.");
    WALK_HOME = Observed("walk-home", pages::DISCOVERY,
        "The ancestor search ends before it reaches the home directory.");
    CD_INNER_REPOSITORY = Observed("cd-inner-repository", pages::CD,
        "`/cd` into a repository nested in the project, such as a submodule, also loads the skills of the directories \
         between the two repository roots.").since(release(257));
}

/// `start` and the ancestors that are searched, nearest first, each with the rules that include it.
pub fn list_ancestors<'p>(context: ClaudeContext, start: &'p AbsolutePath) -> Vec<(&'p AbsolutePath, RuleTrace)> {
    let (fs, home) = (context.fs, context.environment.home());
    let mut repositories = start.ancestors().filter(|directory| {
        fs.exists(&directory.join(".git"))
            && (context.is_enabled(WORKTREE_STOP) || git::find_main_checkout(fs, directory).is_none())
    });
    let (innermost, outermost) = (repositories.next(), repositories.last());
    let repository = outermost.filter(|_| context.is_mutated(WALK_INNER_REPOSITORY)).or(innermost);

    let boundary_rule = if repository.is_some() { WALK_REPOSITORY_ROOT } else { WALK_NO_REPOSITORY };
    let last = match repository {
        _ if context.is_mutated(WALK_UP) => Some(start),
        Some(root) => context.is_enabled(WALK_REPOSITORY_ROOT).then_some(root),
        None => context.is_mutated(WALK_NO_REPOSITORY).then_some(start),
    };
    let rules = WALK_UP
        + boundary_rule
        + WALK_INNER_REPOSITORY.when(outermost.is_some())
        + WORKTREE_STOP.when(repository.is_some_and(|root| !fs.is_directory(&root.join(".git"))))
        + WALK_HOME.when(repository.is_none() && start.is_within(home));
    list_ancestors_through(start, last)
        .into_iter()
        .take_while(|directory| *directory != home || !context.is_enabled(WALK_HOME))
        .map(|directory| (directory, if directory == start { RuleTrace::default() } else { rules.clone() }))
        .collect()
}

/// Like [`list_ancestors`] for the working directory, but does not end at a repository nested in the project.
pub fn list_ancestors_after_cd(context: ClaudeContext<'_>) -> Vec<(&AbsolutePath, RuleTrace)> {
    let project_root = git::find_repository_root(context.fs, context.start_directory());
    let mut directories = list_ancestors(context, context.cwd());
    while context.is_enabled(CD_INNER_REPOSITORY)
        && let Some(&(last, _)) = directories.last()
        && project_root.is_some_and(|root| last.is_below(root))
        && git::find_main_checkout(context.fs, last).is_none()
        && let Some(parent) = last.parent()
    {
        let outer_directories = list_ancestors(context, parent);
        // The search from the home directory is empty.
        if outer_directories.is_empty() {
            break;
        }
        directories
            .extend(outer_directories.into_iter().map(|(directory, rules)| (directory, rules + CD_INNER_REPOSITORY)));
    }
    directories
}
