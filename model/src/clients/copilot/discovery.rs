//! The roots that Copilot reads, their precedence, and how it scans them.

use super::plugins::{DiscoveredPlugin, Exclusion, LOC_PLUGIN_DIRECTORY};
use super::settings::{CONFIG_IGNORED_LOCATIONS, Settings};
use super::{CHANGELOG, Copilot, PLUGIN_REFERENCE, REFERENCE, frontmatter};
use crate::discovery::{
    DisabledRoot, DiscoveredFile, Discovery, ScanFeature, ScanOptions, filter_existing_roots, find_skill_files,
    list_ancestors_through, list_files, scan_root,
};
use crate::fs::{AbsolutePath, AbsolutePathBuf, FileType};
use crate::resolver::{Context, ProjectRoot};
use crate::rules::{Citations, ReleaseRange, RuleId, RuleTrace, rules};
use crate::types::DefinitionKind::{Command, Skill};
use crate::types::Scope::{Added, Bundled, Custom, Personal, Plugin, Project};
use crate::types::text::Collated;
use crate::types::{DefinitionKind, Origin, ResolvedSkill, SessionView, SkipReason, SkippedFile};

rules! {
    LOC_PROJECT = Documented("loc-project", REFERENCE,
        "Skills load from the project's `.github/skills`, `.agents/skills` and `.claude/skills`, in that order.");
    LOC_PERSONAL = Documented("loc-personal", REFERENCE, "Skills load from `~/.copilot/skills`.");
    LOC_PERSONAL_AGENTS = Documented("loc-personal-agents", CHANGELOG,
        "Skills load from `~/.agents/skills`, unless `COPILOT_HOME` is set.");
    LOC_NO_HOME_CLAUDE = Documented("loc-no-home-claude", CHANGELOG, "Nothing loads from `~/.claude`.");
    LOC_CUSTOM = Documented("loc-custom", REFERENCE,
        "Skills load from each directory in `COPILOT_SKILLS_DIRS`, and then in the user's `skillDirectories`.");
    LOC_ADDED = Documented("loc-added", REFERENCE, "Skills load from the `.github/skills` of each `--add-dir`.");
    LOC_BUNDLED = Documented("loc-bundled", REFERENCE,
        "Copilot bundles some skills. Any other skill of the same name shadows one.");
    LOC_COMMANDS = Documented("loc-commands", REFERENCE,
        "Markdown files in the project's `.claude/commands` load as skills.");
    COMMAND_FILES = Observed("command-files", REFERENCE,
        "A command file is directly in `.claude/commands`, ends in `.md` in any letter case, and does not start with \
         a dot.");
    ORDER_LOCAL_FIRST = Documented("order-local-first", REFERENCE,
        "All three skills directories of the working directory have precedence over an ancestor's `.github/skills`.")
        .with_deviation(ReleaseRange::ALL,
            "Every `.github/skills` up to the repository root comes first, then every `.agents/skills`, then every \
             `.claude/skills`.");
    ORDER_SCOPES = Documented("order-scopes", REFERENCE,
        "The order of precedence is project skills, personal skills, custom directories, added directories.")
        .with_deviation(ReleaseRange::ALL, "Added directories come directly after the project's skills.");
    ORDER_PLUGINS = Documented("order-plugins", PLUGIN_REFERENCE,
        "An installed plugin's skills have lower precedence than personal skills, and higher than custom directories.");
    ORDER_PLUGIN_DIRECTORY = Documented("order-plugin-dir", CHANGELOG,
        "The skills of a `--plugin-dir` have lower precedence than project skills, and higher than personal skills.");
    ORDER_COMMANDS = Documented("order-commands", REFERENCE, "Any skill has precedence over a command file.");
    ORDER_BUNDLED_COMMANDS = Observed("order-bundled-commands", REFERENCE,
        "A bundled skill has precedence over a command file.");
    ORDER_NEAREST = Observed("order-nearest", REFERENCE,
        "Of project roots with the same relative path, the one nearest the working directory has precedence.");
    ORDER_PATHS = Observed("order-paths", REFERENCE, "Within one root, precedence is the byte order of the full paths.");
    WALK_UP = Documented("walk-up", CHANGELOG, "Project skills also load from each ancestor of the working directory.");
    WALK_ENDS = Documented("walk-ends", CHANGELOG, "The ancestor search ends at the repository root.");
    WALK_INNERMOST = Observed("walk-innermost", CHANGELOG,
        "In nested repositories or worktrees, the ancestor search ends at the innermost root.");
    WALK_INVALID_REPOSITORY = Observed("walk-invalid-repository", CHANGELOG,
        "A `.git` directory with no `HEAD` does not end the ancestor search.");
    WALK_NO_REPOSITORY = Documented("walk-no-repository", CHANGELOG,
        "Outside a repository, project skills still load from the working directory's ancestors.");
    WALK_HOME = Observed("walk-home", CHANGELOG, "Outside a repository, the ancestor search ends at the home directory.");
    SCAN_RECURSIVE = Documented("scan-recursive", CHANGELOG, "A root is scanned recursively, to any depth.");
    SCAN_INSIDE_SKILLS = Observed("scan-inside-skills", CHANGELOG,
        "The scan does not enter a directory that has a `SKILL.md`, even an invalid one.");
    SCAN_IN_ROOT = Observed("scan-in-root", CHANGELOG,
        "A `SKILL.md` directly in a root loads, and so hides every other skill of that root.");
    SCAN_HIDDEN = Observed("scan-hidden", CHANGELOG, "A directory whose name starts with a dot is not scanned.");
    LINK_DIRECTORY = Documented("link-folder", CHANGELOG, "Symlinks to directories are followed.");
    LINK_FILE = Observed("link-file", CHANGELOG, "A `SKILL.md` may itself be a symlink.");
    LINK_ONCE = Observed("link-once", CHANGELOG, "Of several paths to one file, only the first loads.");
    LINK_EITHER_ROUTE = Unspecified("link-either-route", CHANGELOG,
        "Of two paths to one directory within one root, the one that the filesystem lists first loads.")
        .without_effect();
}

const IGNORED: SkipReason = SkipReason::SourceDisabled("`ignoredSkillsLocations` covers its directory");
const COMMAND_ROOT: &str = ".claude/commands";
pub const PROJECT_ROOTS: [ProjectRoot; 4] = [
    ProjectRoot { kind: Skill, path: ".github/skills", rule: LOC_PROJECT },
    ProjectRoot { kind: Skill, path: ".agents/skills", rule: LOC_PROJECT },
    ProjectRoot { kind: Skill, path: ".claude/skills", rule: LOC_PROJECT },
    ProjectRoot { kind: Command, path: COMMAND_ROOT, rule: LOC_COMMANDS },
];

/// Each bundled skill, with the length of its description in the listing.
pub const BUNDLED_SKILLS: &[(&str, Option<usize>)] =
    &[("customize-cloud-agent", Some(329)), ("github-pr-media", Some(216))];

const SCAN_CITATIONS: Citations<ScanFeature> = Citations(&[
    (ScanFeature::SymlinkedRoot, LINK_DIRECTORY),
    (ScanFeature::SymlinkedDirectory, LINK_DIRECTORY),
    (ScanFeature::BrokenSymlink, LINK_DIRECTORY),
    (ScanFeature::SymlinkedFile, LINK_FILE),
    (ScanFeature::RepeatedDirectory, LINK_EITHER_ROUTE),
    (ScanFeature::HiddenDirectory, SCAN_HIDDEN),
    (ScanFeature::FileInRoot, SCAN_IN_ROOT),
    (ScanFeature::GroupedSkill, SCAN_RECURSIVE),
    (ScanFeature::InsideSkill, SCAN_INSIDE_SKILLS),
]);

impl Copilot {
    /// The skill roots that exist, highest precedence first.
    pub(super) fn list_skill_roots(&self, context: Context) -> Vec<Origin> {
        let mut project = self.list_project_roots(context, Skill);
        if context.follows_docs(ORDER_LOCAL_FIRST) {
            project.sort_by_key(|origin| origin.base_directory != self.cwd);
            project
                .iter_mut()
                .for_each(|origin| origin.rules += ORDER_LOCAL_FIRST.when(origin.base_directory == self.cwd));
        }
        let (home, Settings { copilot_home, home_rule, .. }) = (context.environment.home(), &self.settings);
        let mut personal =
            Vec::from_iter(context.find_skill_root(Personal, copilot_home, "skills", LOC_PERSONAL, *home_rule));
        if home_rule.is_none() {
            personal.extend(context.find_skill_root(Personal, home, ".agents/skills", LOC_PERSONAL_AGENTS, None));
        }
        let find_custom_root = |(directory, rules): &(AbsolutePathBuf, RuleTrace)| {
            context.find_skill_root(Custom, directory, "", LOC_CUSTOM, rules)
        };
        let custom = self.settings.skill_directories.iter().filter_map(find_custom_root).collect();
        let find_added_root = |path: &String| {
            context.find_skill_root(Added, AbsolutePath::parse(path)?, ".github/skills", LOC_ADDED, None)
        };
        let added = self.added_directories.iter().filter_map(find_added_root).collect();

        let [flag_plugins, plugins] =
            [&self.flag_plugins, &self.plugins].map(|plugins| list_plugin_roots(context, plugins, Skill));

        let mut roots = match context.follows_docs(ORDER_SCOPES) {
            true => [project, flag_plugins, personal, plugins, custom, added],
            false => [project, added, flag_plugins, personal, plugins, custom],
        };
        if context.is_mutated(ORDER_PLUGINS) || context.is_mutated(ORDER_PLUGIN_DIRECTORY) {
            roots.reverse();
        }
        roots.into_iter().flatten().collect()
    }

    /// The skills in order of precedence, then the project's and the plugins' command files, each in alphabetical order.
    pub(super) fn discover_skills(&self, context: Context) -> Discovery {
        let mut discovery = Discovery::default();
        let plugin_commands =
            [&self.flag_plugins, &self.plugins].map(|plugins| list_plugin_roots(context, plugins, Command));
        let roots =
            [self.list_skill_roots(context), self.list_project_roots(context, Command), plugin_commands.concat()];
        for origin in roots.into_iter().flatten() {
            let setting =
                self.settings.find_ignoring_entry(context, &origin.root).filter(|_| origin.kind == Skill).cloned();
            if setting.is_some() {
                discovery.disabled_roots.push(DisabledRoot {
                    origin,
                    reason: IGNORED,
                    rules: CONFIG_IGNORED_LOCATIONS.into(),
                    setting,
                });
                continue;
            }
            let files = scan_files(context, &origin, &mut discovery.skipped);
            discovery.load_root(origin, files, |origin, file| frontmatter::read_skill(context, origin, file));
        }
        if context.follows_docs(CONFIG_IGNORED_LOCATIONS) {
            discovery.skip_skills(0, |skill| {
                self.settings.find_ignoring_entry(context, &skill.path).map(|_| (IGNORED, CONFIG_IGNORED_LOCATIONS))
            });
        }
        for found in self.flag_plugins.iter().chain(&self.plugins) {
            let Some(Exclusion { reason, setting }) = &found.exclusion else { continue };
            for origin in [Skill, Command].into_iter().flat_map(|kind| found.list_roots(context, kind)) {
                let (reason, rules, setting) = (reason.clone(), found.rules.clone(), setting.clone());
                discovery.disabled_roots.push(DisabledRoot { origin, reason, rules, setting });
            }
        }
        let first_command = discovery.skills.partition_point(|skill| skill.origin.kind == Skill);
        discovery.skills[first_command..].sort_by(|left, right| {
            let [left, right] =
                [left, right].map(|command| (command.origin.scope == Plugin, Collated(&command.base_name)));
            left.cmp(&right)
        });
        if context.is_enabled(LINK_ONCE) {
            discovery.deduplicate_by_canonical_path(0, LINK_ONCE);
        }
        discovery
    }

    /// For each of `PROJECT_ROOTS` in turn, that root in every directory of the ancestor search.
    pub(super) fn list_project_roots(&self, context: Context, kind: DefinitionKind) -> Vec<Origin> {
        let (mut directories, ancestor_rules) = list_project_directories(context, &self.cwd);
        if context.is_mutated(ORDER_NEAREST) {
            directories.reverse();
        }
        let mut roots = Vec::new();
        for root in PROJECT_ROOTS.iter().filter(|root| root.kind == kind && context.is_enabled(root.rule)) {
            for &directory in &directories {
                let is_home_claude = directory == context.environment.home() && root.path.starts_with(".claude/");
                if !is_home_claude || !context.is_enabled(LOC_NO_HOME_CLAUDE) {
                    let rules = if directory == self.cwd { root.rule.into() } else { &ancestor_rules + root.rule };
                    roots.push(Origin::new(kind, Project, directory, root.path, rules));
                }
            }
        }
        filter_existing_roots(context.fs, roots)
    }

    /// Adds the roots to `view`, with the files under them that did not load.
    pub(super) fn add_roots_to_view<'a>(&'a self, context: Context, view: &mut SessionView<'a>) {
        let unsupported_roots = [(Skill, ".claude/skills"), (Command, COMMAND_ROOT)]
            .map(|(kind, path)| Origin::new(kind, Personal, context.environment.home(), path, LOC_NO_HOME_CLAUDE));
        let scan = |origin: &Origin| scan_files(context, origin, &mut Vec::new());
        self.discovery.extend_view(view, context.fs, unsupported_roots, SCAN_CITATIONS, scan);
        self.add_misplaced_files(context, view);
        view.personal_roots = vec![self.settings.copilot_home.join("skills")];
        view.personal_roots
            .extend(self.settings.home_rule.is_none().then(|| context.environment.home().join(".agents/skills")));
    }

    /// Adds the skill files of added directories and plugins that are outside the roots that Copilot reads there.
    fn add_misplaced_files(&self, context: Context, view: &mut SessionView) {
        let roots = self.discovery.roots.iter().map(|origin| &**origin);
        let roots: Vec<_> = roots.chain(self.discovery.disabled_roots.iter().map(|root| &root.origin)).collect();
        let mut skip_files = |directory: &AbsolutePath, cause, rule: RuleId| {
            let files = find_skill_files(context.fs, directory).into_iter();
            let files = files.filter(|file| roots.iter().all(|origin| !file.is_within(&origin.root)));
            view.skipped_files
                .extend(files.map(|file| SkippedFile::new(file, SkipReason::SourceDisabled(cause), rule)));
        };
        for directory in self.added_directories.iter().filter_map(|path| AbsolutePath::parse(path)) {
            for path in [".agents/skills", ".claude/skills", ".copilot/skills"] {
                skip_files(
                    &directory.join(path),
                    "an added directory's skills load only from its `.github/skills`",
                    LOC_ADDED,
                );
            }
        }
        // A plugin's directory may be the whole repository, whose other files are not the plugin's.
        for found in
            self.flag_plugins.iter().chain(&self.plugins).filter(|found| !self.cwd.is_within(&found.plugin.root))
        {
            let cause = "it is outside the directories from which its plugin's manifest loads skills";
            skip_files(&found.plugin.root, cause, super::manifest::MANIFEST_PATHS);
        }
    }
}

fn list_plugin_roots(context: Context, plugins: &[DiscoveredPlugin], kind: DefinitionKind) -> Vec<Origin> {
    plugins.iter().filter(|found| found.exclusion.is_none()).flat_map(|found| found.list_roots(context, kind)).collect()
}

pub fn find_repository_root<'a>(context: Context, directory: &'a AbsolutePath) -> Option<&'a AbsolutePath> {
    directory.ancestors().find(|ancestor| is_repository_root(context, ancestor))
}

fn is_repository_root(context: Context, directory: &AbsolutePath) -> bool {
    match context.fs.get_file_type(&directory.join(".git")) {
        Some(FileType::Directory) if context.is_enabled(WALK_INVALID_REPOSITORY) => {
            context.fs.exists(&directory.join(".git/HEAD"))
        }
        file_type => file_type.is_some(),
    }
}

/// `cwd` and the ancestors that Copilot searches, nearest first, and the rules that include those ancestors.
fn list_project_directories<'a>(context: Context<'a>, cwd: &'a AbsolutePath) -> (Vec<&'a AbsolutePath>, RuleTrace) {
    let (fs, home) = (context.fs, context.environment.home());
    let mut repositories = cwd.ancestors().filter(|directory| is_repository_root(context, directory));
    let (innermost, outermost) = (repositories.next(), repositories.last());
    let root = if context.is_enabled(WALK_INNERMOST) { innermost } else { outermost.or(innermost) };
    let (last_directory, rules) = match root {
        Some(root) => {
            let is_inner = outermost.is_some() || !fs.is_directory(&root.join(".git"));
            (context.is_enabled(WALK_ENDS).then_some(root), WALK_ENDS + WALK_INNERMOST.when(is_inner))
        }
        None => {
            (context.is_enabled(WALK_HOME).then_some(home), WALK_NO_REPOSITORY + WALK_HOME.when(cwd.is_within(home)))
        }
    };
    let searches_ancestors = context.is_enabled(WALK_UP) && (root.is_some() || context.is_enabled(WALK_NO_REPOSITORY));
    (list_ancestors_through(cwd, if searches_ancestors { last_directory } else { Some(cwd) }), rules + WALK_UP)
}

fn scan_files(context: Context, origin: &Origin, skipped: &mut Vec<SkippedFile>) -> Vec<DiscoveredFile> {
    if origin.kind == Command {
        let is_directory = context.fs.is_directory(&origin.root);
        let directory = origin.root.parent().filter(|_| !is_directory).unwrap_or(&origin.root);
        let mut files = list_files(context.fs, directory, skipped);
        files.retain(|file| is_directory || file.path == origin.root);
        files.retain_mut(|file| {
            let Some((stem, extension)) = file.base_name.rsplit_once('.') else { return false };
            if file.base_name.starts_with('.') && context.is_enabled(COMMAND_FILES) {
                skipped.extend(
                    (extension == "md").then(|| SkippedFile::new(&file.path, SkipReason::RefusedName, COMMAND_FILES)),
                );
                return false;
            }
            let is_markdown =
                extension == "md" || extension.eq_ignore_ascii_case("md") && context.is_enabled(COMMAND_FILES);
            file.base_name.truncate(stem.len());
            is_markdown
        });
        return files;
    }
    let options = ScanOptions { loads_file_in_root: true, ..ScanOptions::new(SCAN_CITATIONS) }.with_mutation(&context);
    let mut files = scan_root(context.fs, &origin.root, &options, skipped);
    if context.is_enabled(ORDER_PATHS) {
        files.sort_unstable_by(|left, right| left.path.cmp(&right.path));
    }
    files
}

/// Skills in the order of their roots, then bundled skills, then command files.
pub fn sort_by_precedence(context: Context, skills: &mut [ResolvedSkill]) {
    skills.sort_by_key(|skill| match (skill.origin().kind, skill.origin().scope) {
        (Command, _) if context.is_mutated(ORDER_COMMANDS) => 0,
        (_, Bundled) if context.is_mutated(ORDER_BUNDLED_COMMANDS) => 4,
        (Command, _) => 3,
        (_, Bundled) => 2,
        _ => 1,
    });
}

/// The rule that gives `winner` precedence over `shadowed`.
pub fn explain_conflict(context: Context, winner: &Origin, shadowed: &Origin) -> RuleId {
    let rule = context.find_applicable([
        (LOC_BUNDLED, shadowed.scope == Bundled),
        (ORDER_BUNDLED_COMMANDS, winner.scope == Bundled),
        (ORDER_COMMANDS, shadowed.kind != winner.kind),
        (ORDER_PLUGIN_DIRECTORY, [winner, shadowed].iter().any(|origin| origin.rules.contains(LOC_PLUGIN_DIRECTORY))),
        (ORDER_PLUGINS, shadowed.scope != winner.scope && [winner.scope, shadowed.scope].contains(&Plugin)),
        (ORDER_SCOPES, shadowed.scope != winner.scope),
        (ORDER_PATHS, shadowed.root == winner.root),
        (ORDER_NEAREST, shadowed.scope == Project && shadowed.base_directory != winner.base_directory),
        (ORDER_LOCAL_FIRST, context.is_deviating(ORDER_LOCAL_FIRST)),
    ]);
    rule.unwrap_or(LOC_PROJECT)
}
