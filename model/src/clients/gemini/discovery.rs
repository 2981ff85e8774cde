//! The roots that Gemini CLI reads, their precedence, and how it scans them.

use std::sync::Arc;

use super::extensions::{EXTENSIONS_DIRECTORY, Extension, LOC_EXTENSION, RANK_LATER_EXTENSION};
use super::settings::{Exclusion, Settings};
use super::trust::Trust;
use super::{SKILLS_PAGE, TIERS, TUTORIAL, frontmatter};
use crate::discovery::{
    DisabledRoot, DiscoveredFile, Discovery, ScanFeature, ScanOptions, filter_existing_roots, find_skill_files, git,
    list_ancestors_through, scan_root,
};
use crate::fs::AbsolutePath;
use crate::resolver::{Context, ProjectRoot};
use crate::rules::{Citations, RuleId, rules};
use crate::types::DefinitionKind::Skill;
use crate::types::Scope::{self, Personal, Project};
use crate::types::{Origin, ResolvedSkill, SessionView, SkillDefinition, SkipReason, SkippedFile};

rules! {
    LOC_USER = Documented("loc-user", TIERS, "Skills load from `~/.gemini/skills` and `~/.agents/skills`.");
    LOC_WORKSPACE = Documented("loc-workspace", TIERS,
        "Skills load from the workspace's `.gemini/skills` and `.agents/skills`.");
    LOC_NO_WALK = Documented("loc-no-walk", page!("cli/using-agent-skills.md#discovery-tiers"),
        "The workspace is the working directory. No skills load from its ancestors, even inside a repository.");
    LOC_NO_CLAUDE_DIR = Documented("loc-no-claude-dir", TIERS, "`.claude/skills` is not read, in the workspace or in `~`.");
    LOC_BUNDLED = Documented("loc-bundled", TIERS, "Gemini CLI bundles some skills, such as `skill-creator`.");
    LOC_TRUST = Documented("loc-trust", TUTORIAL, "Workspace skills load only if the working directory is trusted.");
    SCAN_DEPTH = Documented("scan-depth", TUTORIAL,
        "A `SKILL.md` is found directly in a root or one directory below it, and no deeper.");
    SCAN_FILE_NAME = Documented("scan-file-name", TUTORIAL, "The file name `SKILL.md` is case-sensitive.");
    SCAN_HIDDEN = Observed("scan-hidden", TUTORIAL, "A directory whose name starts with a dot is not scanned.");
    SCAN_NODE_MODULES = Observed("scan-node-modules", TUTORIAL, "A directory named `node_modules` is not scanned.");
    SCAN_LINKS = Observed("scan-links", SKILLS_PAGE,
        "A root, a skill's directory or a `SKILL.md` may be a symlink. A broken symlink does not stop the scan.");
    RANK_WORKSPACE_FIRST = Documented("rank-workspace-first", TIERS, "A workspace skill has precedence over a user skill.");
    RANK_AGENTS_FIRST = Documented("rank-agents-first", TIERS,
        "Within one tier, `.agents/skills` has precedence over `.gemini/skills`.");
    RANK_EXTENSION = Documented("rank-extension", TIERS, "Workspace and user skills have precedence over an extension's.");
    RANK_BUNDLED_LAST = Documented("rank-bundled-last", TIERS, "Any other skill has precedence over a bundled skill.");
    RANK_IN_ONE_ROOT = Unspecified("rank-in-one-folder", TIERS,
        "Of two skills with one name in one root, either may win. Usually the first by directory name does.")
        .without_effect();
}

/// The roots of a tier, highest precedence first.
const TIER_ROOTS: [&str; 2] = [".agents/skills", ".gemini/skills"];
pub const CLAUDE_ROOT: &str = ".claude/skills";
/// The listing has no budget, so the widths of these descriptions do not matter.
const BUNDLED_SKILLS: &[(&str, Option<usize>)] = &[("antigravity-support", Some(0)), ("skill-creator", Some(0))];

const SCAN_CITATIONS: Citations<ScanFeature> = Citations(&[
    (ScanFeature::SymlinkedRoot, SCAN_LINKS),
    (ScanFeature::SymlinkedDirectory, SCAN_LINKS),
    (ScanFeature::SymlinkedFile, SCAN_LINKS),
    (ScanFeature::BrokenSymlink, SCAN_LINKS),
    (ScanFeature::HiddenDirectory, SCAN_HIDDEN),
    (ScanFeature::ExcludedName, SCAN_NODE_MODULES),
    (ScanFeature::WrongFileName, SCAN_FILE_NAME),
    (ScanFeature::FileInRoot, SCAN_DEPTH),
    (ScanFeature::InsideSkill, SCAN_DEPTH),
    (ScanFeature::DepthLimit, SCAN_DEPTH),
]);

pub fn list_project_roots() -> Vec<ProjectRoot> {
    TIER_ROOTS.map(|path| ProjectRoot { kind: Skill, path, rule: LOC_WORKSPACE }).into()
}

/// The roots that exist, highest precedence first.
pub fn list_roots(context: Context, settings: &Settings, extensions: &[Extension]) -> Vec<Origin> {
    let cwd = context.environment.start_directory();
    let mut tiers = [
        // In the home directory, the workspace's roots are the user's.
        if *cwd == *settings.home { Vec::new() } else { list_tier_roots(context, Project, cwd, LOC_WORKSPACE, None) },
        list_tier_roots(context, Personal, &settings.home, LOC_USER, settings.home_rule),
        extensions.iter().map(|extension| extension.origin.clone()).collect(),
    ];
    if context.is_mutated(RANK_WORKSPACE_FIRST) || context.is_mutated(RANK_EXTENSION) {
        tiers.reverse();
    }
    let reads_unsupported_roots = context.is_mutated(LOC_NO_WALK) || context.is_mutated(LOC_NO_CLAUDE_DIR);
    let unsupported_roots = reads_unsupported_roots.then(|| list_unsupported_roots(context, settings));
    filter_existing_roots(context.fs, tiers.into_iter().chain(unsupported_roots).flatten())
}

pub fn list_tier_roots(
    context: Context,
    scope: Scope,
    directory: &AbsolutePath,
    rule: RuleId,
    home_rule: Option<RuleId>,
) -> Vec<Origin> {
    let roots = TIER_ROOTS.iter().filter_map(|path| context.find_skill_root(scope, directory, path, rule, home_rule));
    if context.is_mutated(RANK_AGENTS_FIRST) { roots.rev().collect() } else { roots.collect() }
}

fn list_unsupported_roots(context: Context, settings: &Settings) -> Vec<Origin> {
    let (cwd, home) = (context.environment.start_directory(), context.environment.home());
    let repository_root = git::find_repository_root(context.fs, cwd).unwrap_or(cwd);
    let ancestors = list_ancestors_through(cwd, Some(repository_root)).into_iter().skip(1);
    let ancestor_roots = ancestors
        .filter(|directory| **directory != *settings.home)
        .flat_map(|directory| TIER_ROOTS.map(|path| Origin::new(Skill, Project, directory, path, LOC_NO_WALK)));
    let build_root = |(scope, directory)| Origin::new(Skill, scope, directory, CLAUDE_ROOT, LOC_NO_CLAUDE_DIR);
    let claude_roots = [(Personal, home)].into_iter().chain((cwd != home).then_some((Project, cwd))).map(build_root);
    ancestor_roots.chain(claude_roots).collect()
}

/// Why no root of `scope` is read, if none is.
pub fn find_exclusion<'s>(context: Context, settings: &'s Settings, scope: Scope) -> Option<&'s Exclusion> {
    settings.exclusion.as_ref().or(match &settings.trust {
        Trust::Denied(exclusion) if scope == Project && context.is_enabled(LOC_TRUST) => Some(exclusion),
        _ => None,
    })
}

pub fn load_root(context: Context, origin: Origin, exclusion: Option<&Exclusion>, discovery: &mut Discovery) {
    if let Some(Exclusion { reason, rules, setting }) = exclusion.cloned() {
        return discovery.disabled_roots.push(DisabledRoot { origin, reason, rules, setting });
    }
    let files = scan_files(context, &origin, &mut discovery.skipped);
    discovery.load_root(origin, files, |origin, file| frontmatter::read_skill(context, origin, file));
}

fn scan_files(context: Context, origin: &Origin, skipped: &mut Vec<SkippedFile>) -> Vec<DiscoveredFile> {
    let options = ScanOptions {
        max_depth: Some(1),
        loads_file_in_root: true,
        scans_inside_skills: true,
        excluded_names: &["node_modules"],
        ..ScanOptions::new(SCAN_CITATIONS)
    };
    scan_root(context.fs, &origin.root, &options.with_mutation(&context), skipped)
}

/// `skills`, and then the bundled skills, which have the lowest precedence.
pub fn add_bundled_skills(
    context: Context,
    settings: &Settings,
    skills: &[Arc<SkillDefinition>],
) -> Vec<ResolvedSkill> {
    let bundled = if settings.exclusion.is_some() { &[] } else { BUNDLED_SKILLS };
    let bundled = context.list_bundled_skills(bundled, true, LOC_BUNDLED);
    let tiers = if context.is_enabled(RANK_BUNDLED_LAST) { [skills, &bundled] } else { [&bundled, skills] };
    tiers.into_iter().flatten().map(ResolvedSkill::new).collect()
}

/// The rule that gives `winner` precedence over `shadowed`.
pub fn explain_conflict(winner: &Origin, shadowed: &Origin) -> RuleId {
    match shadowed.scope {
        Scope::Bundled => RANK_BUNDLED_LAST,
        Scope::Plugin if winner.scope != Scope::Plugin => RANK_EXTENSION,
        scope if scope != winner.scope => RANK_WORKSPACE_FIRST,
        _ if shadowed.root == winner.root => RANK_IN_ONE_ROOT,
        Scope::Plugin => RANK_LATER_EXTENSION,
        _ => RANK_AGENTS_FIRST,
    }
}

/// Adds the roots to `view`, with the files under them that did not load.
pub fn extend_view<'a>(context: Context, settings: &Settings, discovery: &'a Discovery, view: &mut SessionView<'a>) {
    let scan = |origin: &Origin| scan_files(context, origin, &mut Vec::new());
    discovery.extend_view(view, context.fs, list_unsupported_roots(context, settings), SCAN_CITATIONS, scan);
    view.personal_roots = TIER_ROOTS.map(|path| settings.home.join(path)).into();
}

/// The skill files of `extensions` outside their `skills` directories, and those of the workspace's extensions.
pub fn list_misplaced_files(context: Context, settings: &Settings, extensions: &[Extension]) -> Vec<SkippedFile> {
    let (cwd, mut skipped) = (context.environment.start_directory(), Vec::new());
    let mut skip_files = |directory: &AbsolutePath, root: Option<&AbsolutePath>, cause| {
        let files = find_skill_files(context.fs, directory).into_iter();
        let files = files.filter(|file| root.is_none_or(|root| !file.is_within(root)));
        skipped.extend(files.map(|file| SkippedFile::new(file, SkipReason::SourceDisabled(cause), LOC_EXTENSION)));
    };
    // A linked extension may be the workspace, whose own roots load.
    for Extension { origin, .. } in extensions.iter().filter(|found| !cwd.is_within(&found.origin.base_directory)) {
        let cause = "an extension's skills load only from its `skills` directory";
        skip_files(&origin.base_directory, Some(&origin.root), cause);
    }
    let workspace_extensions = cwd.join(EXTENSIONS_DIRECTORY);
    if *cwd != *settings.home && !extensions.iter().any(|found| found.origin.root.is_within(&workspace_extensions)) {
        skip_files(
            &workspace_extensions,
            None,
            "extensions load only from `~/.gemini/extensions`, not from the workspace",
        );
    }
    skipped
}
