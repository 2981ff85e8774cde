//! The roots that Codex reads, and how it scans them.

use rustc_hash::FxHashMap;

use super::settings::Settings;
use super::{CONFIG_PAGE, SKILLS_PAGE, frontmatter, manifest};
use crate::discovery::{
    DiscoveredFile, Discovery, ScanFeature, ScanOptions, git, list_ancestors_through, list_files, scan_root,
};
use crate::fs::{AbsolutePath, FileType};
use crate::resolver::{Context, ProjectRoot};
use crate::rules::{Citations, ReleaseRange, RuleTrace, rules};
use crate::types::DefinitionKind::{Command, Skill};
use crate::types::Scope::{Enterprise, Personal, Project};
use crate::types::{Origin, SessionView, SkillDefinition, SkipReason, SkippedFile};

rules! {
    LOC_CODEX_PROJECT = Observed("loc-codex-project", SKILLS_PAGE, "Skills load from the project's `.codex/skills`.");
    LOC_CODEX_HOME = Observed("loc-codex-home", SKILLS_PAGE, "Skills load from `~/.codex/skills`.");
    LOC_CODEX_HOME_STAYS = Observed("loc-codex-home-stays", SKILLS_PAGE,
        "`~/.codex/skills` has personal scope even in a session that starts in the home directory.");
    LOC_PERSONAL = Documented("loc-personal", SKILLS_PAGE, "Skills load from `~/.agents/skills`.");
    LOC_ADMIN = Documented("loc-admin", SKILLS_PAGE, "Skills load from `/etc/codex/skills`.");
    LOC_PROJECT = Documented("loc-project", SKILLS_PAGE, "Skills load from the project's `.agents/skills`.");
    LOC_BUNDLED = Documented("loc-bundled", SKILLS_PAGE, "Codex bundles some skills, such as `skill-creator`.");
    LOC_NO_CLAUDE = Observed("loc-no-claude", SKILLS_PAGE, "`.claude/skills` is not read, in the project or in `~`.");
    LOC_UNTRUSTED = Observed("loc-untrusted", SKILLS_PAGE, "A project's skills load whatever its `trust_level` is.");
    WALK_UP = Documented("walk-up", SKILLS_PAGE, "Project skills also load from each ancestor of the working directory.");
    WALK_ENDS = Documented("walk-ends", SKILLS_PAGE, "The ancestor search ends at the repository root.");
    WALK_INNERMOST = Observed("walk-innermost", SKILLS_PAGE,
        "In nested repositories, the ancestor search ends at the innermost root.");
    WALK_WORKTREE = Observed("walk-worktree", SKILLS_PAGE,
        "The ancestor search ends at the root of a git worktree, and nothing loads from the main checkout.");
    WALK_NO_REPOSITORY = Observed("walk-no-repository", SKILLS_PAGE,
        "Outside a repository, project skills load from the working directory only.");
    WALK_MARKERS = Observed("walk-markers", CONFIG_PAGE,
        "`project_root_markers` replaces `.git` as the names that mark a project's root. If it is empty, there is no \
         ancestor search.");
    WALK_EMPTY_GIT = Observed("walk-empty-git", SKILLS_PAGE,
        "A `.git` directory with no `HEAD` ends the ancestor search for `.agents/skills`, but not for `.codex`.");
    SCAN_DEPTH = Observed("scan-depth", SKILLS_PAGE, "A skill's directory may be at most six levels below its root.");
    SCAN_RECURSIVE = Observed("scan-recursive", SKILLS_PAGE, "A root is scanned recursively, `node_modules` included.");
    SCAN_INSIDE_SKILLS = Observed("scan-inside-skills", SKILLS_PAGE,
        "A `SKILL.md` below another skill's directory is a skill too.");
    SCAN_IN_ROOT = Observed("scan-in-root", SKILLS_PAGE, "A `SKILL.md` directly in a root is a skill.");
    SCAN_HIDDEN = Observed("scan-hidden", SKILLS_PAGE, "A directory whose name starts with a dot is not scanned.");
    SCAN_DIRECTORY_LIMIT = Observed("scan-folder-limit", SKILLS_PAGE,
        "The scan of one root opens at most 2,000 directories, the root included, breadth-first and in byte order.");
    SCAN_ENTRY_LIMIT = Observed("scan-entry-limit", SKILLS_PAGE,
        "The scan of one root stops after 20,000 directory entries.");
    LINK_DIRECTORY = Documented("link-folder", SKILLS_PAGE, "Symlinks to directories are followed.");
    LINK_FILE = Observed("link-file", SKILLS_PAGE, "A `SKILL.md` that is itself a symlink is skipped without an error.");
    LINK_ONCE = Observed("link-once", SKILLS_PAGE, "A `SKILL.md` that several roots reach loads once.");
    PROMPTS = Documented("prompts", "https://learn.chatgpt.com/docs/custom-prompts",
        "Each Markdown file directly in `~/.codex/prompts` runs as `/prompts:name`, with `$1` and `$ARGUMENTS` \
         substituted.")
        .with_deviation(ReleaseRange::ALL, "`~/.codex/prompts` is not read.");
}

const AGENTS_ROOT: &str = ".agents/skills";
pub const CODEX_ROOT: &str = ".codex/skills";
/// Relative to `CODEX_HOME`.
pub const BUNDLED_ROOT: &str = "skills/.system";
pub const CLAUDE_ROOT: &str = ".claude/skills";
pub const PROJECT_ROOTS: [ProjectRoot; 2] = [
    ProjectRoot { kind: Skill, path: CODEX_ROOT, rule: LOC_CODEX_PROJECT },
    ProjectRoot { kind: Skill, path: AGENTS_ROOT, rule: LOC_PROJECT },
];

/// Each bundled skill, with the length of its description if it is listed.
pub const BUNDLED_SKILLS: &[(&str, Option<usize>)] = &[
    ("create-statusline", None),
    ("imagegen", Some(570)),
    ("openai-docs", Some(624)),
    ("review-agent", None),
    ("skill-creator", Some(106)),
    ("skill-installer", Some(225)),
];

const SCAN_CITATIONS: Citations<ScanFeature> = Citations(&[
    (ScanFeature::SymlinkedRoot, LINK_DIRECTORY),
    (ScanFeature::SymlinkedDirectory, LINK_DIRECTORY),
    (ScanFeature::BrokenSymlink, LINK_DIRECTORY),
    (ScanFeature::SymlinkedFile, LINK_FILE),
    (ScanFeature::RepeatedDirectory, frontmatter::LINK_REAL_NAME),
    (ScanFeature::HiddenDirectory, SCAN_HIDDEN),
    (ScanFeature::FileInRoot, SCAN_IN_ROOT),
    (ScanFeature::GroupedSkill, SCAN_RECURSIVE),
    (ScanFeature::InsideSkill, SCAN_INSIDE_SKILLS),
    (ScanFeature::DepthLimit, SCAN_DEPTH),
    (ScanFeature::DirectoryLimit, SCAN_DIRECTORY_LIMIT),
    (ScanFeature::EntryLimit, SCAN_ENTRY_LIMIT),
]);

/// The roots that exist, in scan order. That order decides the scope of a file that two roots reach.
pub fn list_roots(context: Context, settings: &Settings, plugin_roots: &[Origin]) -> Vec<Origin> {
    let (environment, codex_home) = (context.environment, &settings.codex_home);
    let starts_in_home = codex_home.parent() == Some(environment.start_directory());
    let codex_home_rules = &settings.codex_home_rules + LOC_CODEX_HOME_STAYS.when(starts_in_home);
    let list_project_roots = |directories: Directories, path, rule| {
        let find_root = |(directory, rules)| context.find_skill_root(Project, directory, path, rule, rules);
        Vec::from_iter(directories.into_iter().filter_map(find_root))
    };
    let is_excluded = |origin: &Origin| {
        context.is_enabled(LOC_CODEX_HOME_STAYS) && origin.root.parent() == Some(codex_home)
            || context.is_mutated(LOC_UNTRUSTED) && context.options.untrusted
    };
    list_project_roots(list_config_directories(context, settings), CODEX_ROOT, LOC_CODEX_PROJECT)
        .into_iter()
        .rev()
        .chain(context.find_skill_root(Personal, codex_home, "skills", LOC_CODEX_HOME, codex_home_rules))
        .chain(context.find_skill_root(Personal, environment.home(), AGENTS_ROOT, LOC_PERSONAL, None))
        .chain(context.find_skill_root(
            Enterprise,
            &environment.system_root().join("etc/codex"),
            "skills",
            LOC_ADMIN,
            None,
        ))
        .chain(plugin_roots.iter().cloned())
        .chain(list_project_roots(list_project_directories(context, settings), AGENTS_ROOT, LOC_PROJECT))
        .chain(if context.is_mutated(LOC_NO_CLAUDE) { list_claude_roots(context, settings) } else { Vec::new() })
        .filter(|origin| origin.scope != Project || !is_excluded(origin))
        .collect()
}

/// Directories from the project's root down to the working directory, each with the rules that include it.
type Directories<'a> = Vec<(&'a AbsolutePath, RuleTrace)>;

/// The directories whose `.agents/skills` and `AGENTS.md` are read.
pub fn list_project_directories<'a>(context: Context<'a>, settings: &Settings) -> Directories<'a> {
    search_ancestors(context, settings, |_| true)
}

/// The directories whose `.codex` is read.
pub fn list_config_directories<'a>(context: Context<'a>, settings: &Settings) -> Directories<'a> {
    let is_empty_git = |marker: &AbsolutePath| {
        marker.file_name() == ".git" && context.fs.is_directory(marker) && !context.fs.exists(&marker.join("HEAD"))
    };
    let mut directories =
        search_ancestors(context, settings, |marker| !(context.is_enabled(WALK_EMPTY_GIT) && is_empty_git(marker)));
    let last_empty_index = directories.iter().rposition(|(directory, _)| is_empty_git(&directory.join(".git")));
    directories[..last_empty_index.unwrap_or(0)].iter_mut().for_each(|(_, rules)| *rules += WALK_EMPTY_GIT);
    directories
}

/// The search ends at a directory that has a root marker for whose path `is_valid_marker` is true.
fn search_ancestors<'a>(
    context: Context<'a>,
    settings: &Settings,
    is_valid_marker: impl Fn(&AbsolutePath) -> bool,
) -> Directories<'a> {
    let (fs, cwd) = (context.fs, context.environment.start_directory());
    let (default_markers, custom_markers) =
        (vec![".git".to_owned()], settings.root_markers.as_ref().filter(|_| context.is_enabled(WALK_MARKERS)));
    let mut repositories = cwd.ancestors().filter(|directory| {
        let mut markers = custom_markers.unwrap_or(&default_markers).iter().filter_map(|name| directory.resolve(name));
        markers.any(|marker| fs.exists(&marker) && is_valid_marker(&marker))
            && (context.is_enabled(WALK_WORKTREE) || git::find_main_checkout(fs, directory).is_none())
    });
    let (innermost, outermost) = (repositories.next(), repositories.last());
    let root = if context.is_enabled(WALK_INNERMOST) { innermost } else { outermost.or(innermost) };
    let last_directory = match root {
        _ if !context.is_enabled(WALK_UP) => Some(cwd),
        Some(root) => context.is_enabled(WALK_ENDS).then_some(root),
        None => context.is_enabled(WALK_NO_REPOSITORY).then_some(cwd),
    };
    let is_worktree = root.is_some_and(|root| fs.get_file_type(&root.join(".git")) == Some(FileType::File));
    let cwd_rules = RuleTrace::from(WALK_NO_REPOSITORY.when(root.is_none()))
        + LOC_UNTRUSTED.when(settings.distrust_rules.is_some())
        + WALK_MARKERS.when(custom_markers.is_some());
    let ancestor_rules =
        &cwd_rules + WALK_UP + WALK_ENDS + WALK_INNERMOST.when(outermost.is_some()) + WALK_WORKTREE.when(is_worktree);
    let directories = list_ancestors_through(cwd, last_directory).into_iter().rev();
    directories
        .map(|directory| (directory, if directory == cwd { &cwd_rules } else { &ancestor_rules }.clone()))
        .collect()
}

fn list_claude_roots(context: Context, settings: &Settings) -> Vec<Origin> {
    let home = (Personal, (context.environment.home(), RuleTrace::default()));
    let directories = list_project_directories(context, settings).into_iter().map(|directory| (Project, directory));
    let build_root =
        |(scope, (directory, rules))| Origin::new(Skill, scope, directory, CLAUDE_ROOT, LOC_NO_CLAUDE + rules);
    [home].into_iter().chain(directories).map(build_root).collect()
}

fn scan_files(context: Context, origin: &Origin, skipped: &mut Vec<SkippedFile>) -> Vec<DiscoveredFile> {
    if origin.kind == Command {
        let strip_extension = |file: DiscoveredFile| {
            Some(DiscoveredFile { base_name: file.base_name.strip_suffix(".md")?.to_owned(), ..file })
        };
        return list_files(context.fs, &origin.root, skipped).into_iter().filter_map(strip_extension).collect();
    }
    let is_portable = origin.rules.contains(manifest::PORTABLE);
    let options = ScanOptions {
        max_depth: Some(if is_portable { 1 } else { 6 }),
        max_directory_count: Some(2000),
        max_entry_count: Some(20_000),
        loads_file_in_root: !is_portable,
        scans_inside_skills: true,
        follows_file_symlinks: false,
        ..ScanOptions::new(if is_portable {
            Citations(&[(ScanFeature::DepthLimit, manifest::PORTABLE)])
        } else {
            SCAN_CITATIONS
        })
    };
    let mut files = scan_root(context.fs, &origin.root, &options.with_mutation(&context), skipped);
    if is_portable
        && context.is_enabled(manifest::PORTABLE_LINKS)
        && let Some(plugin_root) = context.fs.canonicalize(&origin.base_directory)
    {
        let outside_files = files.extract_if(.., |file| !file.canonical_path.is_below(&plugin_root));
        skipped.extend(
            outside_files
                .map(|file| SkippedFile::new(file.path, SkipReason::SymlinkNotFollowed, manifest::PORTABLE_LINKS)),
        );
    }
    files
}

pub fn load_root(context: Context, origin: Origin, discovery: &mut Discovery) {
    let (files, start) = (scan_files(context, &origin, &mut discovery.skipped), discovery.skills.len());
    discovery.load_root(origin, files, |origin, file| frontmatter::read_skill(context, origin, file));
    frontmatter::add_plugin_prefixes(context, &mut discovery.skills[start..]);
}

/// Skips each skill that Codex made of a plugin's command, if another skill of that plugin has its name.
pub fn skip_replaced_commands(discovery: &mut Discovery) {
    let is_command = |skill: &SkillDefinition| skill.origin.rules.contains(manifest::MIGRATED_COMMANDS);
    let get_key = |skill: &SkillDefinition| Some((skill.origin.plugin.as_ref()?.id.clone(), skill.base_name.clone()));
    let native_skills = discovery.skills.iter().filter(|skill| !is_command(skill));
    let path_by_key: FxHashMap<_, _> =
        native_skills.filter_map(|skill| Some((get_key(skill)?, skill.path.clone()))).collect();
    discovery.skip_skills(0, |skill| {
        let winner = path_by_key.get(&get_key(skill).filter(|_| is_command(skill))?)?;
        Some((
            SkipReason::Shadowed { name: skill.base_name.clone(), winner: Some(winner.clone()) },
            manifest::MIGRATED_COMMANDS,
        ))
    });
}

pub fn load_custom_prompts(context: Context, settings: &Settings, discovery: &mut Discovery) {
    let origin = Origin::new(Command, Personal, &settings.codex_home, "prompts", &settings.codex_home_rules + PROMPTS);
    if !context.fs.is_directory(&origin.root) {
        return;
    }
    if context.follows_docs(PROMPTS) {
        load_root(context, origin, discovery);
    } else {
        discovery.disable_root(
            origin,
            SkipReason::SourceDisabled("this release no longer reads custom prompts"),
            PROMPTS,
        );
    }
}

/// Adds the roots to `view`, with the files under them that did not load.
pub fn extend_view<'a>(context: Context, settings: &Settings, discovery: &'a Discovery, view: &mut SessionView<'a>) {
    let scan = |origin: &Origin| scan_files(context, origin, &mut Vec::new());
    discovery.extend_view(view, context.fs, list_claude_roots(context, settings), SCAN_CITATIONS, scan);
    view.personal_roots = vec![settings.codex_home.join("skills"), context.environment.home().join(AGENTS_ROOT)];
}
