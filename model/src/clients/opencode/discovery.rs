//! The directories that OpenCode reads, and its scan of each.

use std::sync::Arc;

use super::SECOND_MAJOR;
use super::settings::Settings;
use super::{DISCOVERY, LOCATIONS, TROUBLESHOOTING, frontmatter};
use crate::discovery::{
    DisabledRoot, DiscoveredFile, Discovery, ScanFeature, ScanOptions, git, list_ancestors_through, scan_root,
};
use crate::fs::{AbsolutePath, AbsolutePathBuf};
use crate::parse::settings::list_strings;
use crate::resolver::{Context, ProjectRoot};
use crate::rules::{Citations, RuleId, RuleTrace, rules};
use crate::types::DefinitionKind::{Command, Skill};
use crate::types::{ConfigIssue, ConfigIssueKind, Origin, Scope, SettingLocation, SkipReason, SkippedFile};

rules! {
    PROJECT = Documented("loc-project", LOCATIONS,
        "Skills load from the project's `.opencode/skills`, `.claude/skills` and `.agents/skills`.").before(SECOND_MAJOR);
    USER = Documented("loc-user", LOCATIONS,
        "Skills load from `~/.config/opencode/skills`, `~/.claude/skills` and `~/.agents/skills`.").before(SECOND_MAJOR);
    SINGULAR = Observed("loc-singular", LOCATIONS, "Skills also load from `.opencode/skill` and `~/.config/opencode/skill`.").before(SECOND_MAJOR);
    HOME_DIRECTORY = Observed("loc-home-opencode", LOCATIONS, "Skills and `opencode.json` also load from `~/.opencode`.").before(SECOND_MAJOR);
    CONFIG_DIRECTORY = Observed("loc-config-dir", LOCATIONS,
        "Skills and `opencode.json` also load from the directory in `OPENCODE_CONFIG_DIR`.").before(SECOND_MAJOR);
    XDG = Observed("loc-xdg", LOCATIONS, "`XDG_CONFIG_HOME` replaces `~/.config`.").before(SECOND_MAJOR);
    EXTRA_PATHS = Observed("loc-extra-paths", LOCATIONS,
        "The `skills.paths` setting with the highest precedence adds skills directories, relative to the working directory.").before(SECOND_MAJOR);
    CLAUDE_DISABLED = Observed("off-claude", LOCATIONS,
        "`OPENCODE_DISABLE_CLAUDE_CODE_SKILLS` or `OPENCODE_DISABLE_CLAUDE_CODE` excludes every `.claude/skills`.").before(SECOND_MAJOR);
    EXTERNAL_DISABLED = Observed("off-external", LOCATIONS,
        "`OPENCODE_DISABLE_EXTERNAL_SKILLS` excludes every `.claude/skills` and `.agents/skills`.").before(SECOND_MAJOR);
    PROJECT_DISABLED = Observed("off-project", LOCATIONS,
        "`OPENCODE_DISABLE_PROJECT_CONFIG` excludes the project's `.opencode` and `opencode.json`, but not its other skills.").before(SECOND_MAJOR);
    ANCESTORS = Documented("walk-up", DISCOVERY,
        "Project skills load from each directory from the working directory up to the root of its git worktree.").before(SECOND_MAJOR);
    NO_REPOSITORY = Observed("walk-no-repository", DISCOVERY,
        "Outside a repository, the ancestor search continues to the filesystem root.").before(SECOND_MAJOR);
    EMPTY_GIT = Observed("walk-empty-git", DISCOVERY, "A `.git` directory with no `HEAD` does not end the ancestor search.").before(SECOND_MAJOR);
    RECURSIVE = Observed("scan-recursive", DISCOVERY,
        "Every `SKILL.md` in a skills directory loads: directly in it, at any depth, inside a skill or in `node_modules`.").before(SECOND_MAJOR);
    FILE_NAME = Documented("scan-file-name", TROUBLESHOOTING, "A skill's file is named exactly `SKILL.md`.").before(SECOND_MAJOR);
    HIDDEN = Observed("scan-hidden", DISCOVERY,
        "Hidden directories are scanned under `.claude/skills` and `.agents/skills`, and under no other root.").before(SECOND_MAJOR);
    SYMLINKS = Observed("scan-links", DISCOVERY, "Symlinks are followed at every level, and a dangling one is ignored.").before(SECOND_MAJOR);
}

const CLAUDE_ROOT: &str = ".claude/skills";
const AGENTS_ROOT: &str = ".agents/skills";

pub(super) const PROJECT_ROOTS: [ProjectRoot; 4] = [
    ProjectRoot { kind: Skill, path: ".opencode/skills", rule: PROJECT },
    ProjectRoot { kind: Skill, path: AGENTS_ROOT, rule: PROJECT },
    ProjectRoot { kind: Skill, path: CLAUDE_ROOT, rule: PROJECT },
    ProjectRoot { kind: Skill, path: ".opencode/skill", rule: SINGULAR },
];

pub(super) const CITATIONS: Citations<ScanFeature> = Citations(&[
    (ScanFeature::SymlinkedRoot, SYMLINKS),
    (ScanFeature::SymlinkedDirectory, SYMLINKS),
    (ScanFeature::SymlinkedFile, SYMLINKS),
    (ScanFeature::BrokenSymlink, SYMLINKS),
    (ScanFeature::HiddenDirectory, HIDDEN),
    (ScanFeature::FileInRoot, RECURSIVE),
    (ScanFeature::GroupedSkill, RECURSIVE),
    (ScanFeature::InsideSkill, RECURSIVE),
    (ScanFeature::WrongFileName, FILE_NAME),
]);

/// The directories that skills, commands and settings are read from.
pub(super) struct Locations<'a> {
    /// The working directory and its ancestors, outermost first, each with the rules that include it.
    pub project: Vec<(&'a AbsolutePath, RuleTrace)>,
    pub home: &'a AbsolutePath,
    /// `~/.config`, with the rule that moved it, if any.
    pub config_home: (AbsolutePathBuf, Option<RuleId>),
    /// `OPENCODE_CONFIG_DIR`.
    pub config_directory: Option<AbsolutePathBuf>,
}

impl<'a> Locations<'a> {
    pub fn new(context: Context<'a>, cwd: &'a AbsolutePath) -> Self {
        let nearest_root = git::find_repository_root(context.fs, cwd);
        let is_valid_root = |directory: &&AbsolutePath| {
            let marker = directory.join(".git");
            context.fs.exists(&if context.fs.is_directory(&marker) { marker.join("HEAD") } else { marker })
        };
        let repository_root =
            if context.is_enabled(EMPTY_GIT) { cwd.ancestors().find(is_valid_root) } else { nearest_root };
        let searches_ancestors =
            context.is_enabled(ANCESTORS) && (repository_root.is_some() || context.is_enabled(NO_REPOSITORY));
        let directories = list_ancestors_through(cwd, if searches_ancestors { repository_root } else { Some(cwd) });
        let rules =
            ANCESTORS + NO_REPOSITORY.when(repository_root.is_none()) + EMPTY_GIT.when(repository_root != nearest_root);
        let cite_rules = |directory| (directory, if directory == cwd { RuleTrace::default() } else { rules.clone() });
        let home = context.environment.home();
        Self {
            project: directories.into_iter().rev().map(cite_rules).collect(),
            home,
            config_home: context
                .resolve_path_variable("XDG_CONFIG_HOME", XDG)
                .map_or((home.join(".config"), None), |path| (path, Some(XDG))),
            config_directory: context.resolve_path_variable("OPENCODE_CONFIG_DIR", CONFIG_DIRECTORY),
        }
    }

    /// The roots that exist. The client has no precedence, so this order only picks one possible outcome of its race.
    pub fn list_skill_roots(&self, context: Context, settings: &Settings) -> Vec<Origin> {
        let mut roots = Vec::new();
        let mut add_root = |scope, directory: &AbsolutePath, path, rule, trace: RuleTrace| {
            roots.extend(context.find_skill_root(scope, directory, path, rule, trace));
        };
        if let Some(directory) = &self.config_directory {
            add_root(Scope::Custom, directory, "skills", CONFIG_DIRECTORY, RuleTrace::default());
            add_root(Scope::Custom, directory, "skill", CONFIG_DIRECTORY, RuleTrace::default());
        }
        let cwd = context.environment.start_directory();
        for directory in list_strings(&settings.config.merged["skills"]["paths"])
            .filter_map(|path| cwd.resolve_with_home(path, self.home))
        {
            add_root(Scope::Custom, &directory, "", EXTRA_PATHS, RuleTrace::default());
        }
        for ProjectRoot { path, rule, .. } in PROJECT_ROOTS {
            for (directory, trace) in &self.project {
                add_root(Scope::Project, directory, path, rule, trace.clone());
            }
        }
        for (directory, path, rule, moved_by) in self.list_personal_roots() {
            add_root(Scope::Personal, directory, path, rule, moved_by.into());
        }
        roots
    }

    pub fn list_personal_roots(&self) -> [(&AbsolutePath, &'static str, RuleId, Option<RuleId>); 6] {
        let (config_home, moved_by) = &self.config_home;
        [
            (config_home, "opencode/skills", USER, *moved_by),
            (self.home, AGENTS_ROOT, USER, None),
            (self.home, CLAUDE_ROOT, USER, None),
            (config_home, "opencode/skill", SINGULAR, *moved_by),
            (self.home, ".opencode/skills", HOME_DIRECTORY, None),
            (self.home, ".opencode/skill", HOME_DIRECTORY, None),
        ]
    }

    /// The directories of custom commands that exist and that no variable excludes.
    pub fn list_command_roots(&self, context: Context) -> Vec<Origin> {
        let project =
            self.project.iter().map(|(directory, rules)| (Scope::Project, directory.join(".opencode"), rules.clone()));
        let personal = [
            (Scope::Personal, self.home.join(".opencode"), RuleTrace::default()),
            (Scope::Personal, self.config_home.0.join("opencode"), self.config_home.1.into()),
        ];
        let custom = self.config_directory.clone().map(|directory| (Scope::Custom, directory, RuleTrace::default()));
        let roots = project.chain(personal).chain(custom).flat_map(|(scope, directory, rules)| {
            ["commands", "command"].map(|path| Origin::new(Command, scope, &directory, path, &rules))
        });
        roots
            .filter(|origin| context.fs.is_directory(&origin.root) && find_exclusion(context, origin).is_none())
            .collect()
    }
}

pub(super) fn is_project_disabled(context: Context) -> bool {
    context.is_enabled(PROJECT_DISABLED) && context.options.is_variable_true("OPENCODE_DISABLE_PROJECT_CONFIG")
}

/// The `OPENCODE_DISABLE_*` variable that excludes `origin`, if one does, and its rule.
fn find_exclusion(context: Context, origin: &Origin) -> Option<(&'static str, RuleId)> {
    let is_root = |path| origin.scope != Scope::Custom && origin.root.ends_with(path);
    let is_external = is_root(CLAUDE_ROOT) || is_root(AGENTS_ROOT);
    let candidates = [
        ("OPENCODE_DISABLE_CLAUDE_CODE_SKILLS", CLAUDE_DISABLED, is_root(CLAUDE_ROOT)),
        ("OPENCODE_DISABLE_CLAUDE_CODE", CLAUDE_DISABLED, is_root(CLAUDE_ROOT)),
        ("OPENCODE_DISABLE_EXTERNAL_SKILLS", EXTERNAL_DISABLED, is_external),
        ("OPENCODE_DISABLE_PROJECT_CONFIG", PROJECT_DISABLED, origin.scope == Scope::Project && !is_external),
    ];
    candidates.into_iter().find_map(|(name, rule, applies)| {
        context.filter_rule(rule, applies && context.options.is_variable_true(name)).map(|rule| (name, rule))
    })
}

pub(super) fn load_roots(context: Context, settings: &Settings, roots: Vec<Origin>) -> Discovery {
    let mut discovery = Discovery::default();
    for origin in roots {
        let (cause, setting, rule) = if let Some((setting, rule)) = &settings.startup_error {
            ("OpenCode does not start, because its settings are invalid", setting.clone(), *rule)
        } else if let Some((name, rule)) = find_exclusion(context, &origin) {
            ("an `OPENCODE_DISABLE_*` variable excludes its directory", SettingLocation::Variable(name.into()), rule)
        } else {
            let files = scan_origin(context, &origin, &mut discovery.skipped);
            discovery.load_root(origin, files, |origin, file| frontmatter::read_skill(context, origin, file));
            continue;
        };
        let (reason, setting) = (SkipReason::SourceDisabled(cause), Some(Arc::new(setting)));
        discovery.disabled_roots.push(DisabledRoot { origin, reason, rules: rule.into(), setting });
    }
    discovery
}

/// An issue for each of `skills.paths` that is not a directory, and for each such array that a later one replaces.
pub(super) fn list_path_issues(context: Context, settings: &Settings) -> Vec<ConfigIssue> {
    let (environment, mut issues) = (context.environment, Vec::new());
    let effective_paths = Vec::from_iter(list_strings(&settings.config.merged["skills"]["paths"]));
    for layer in &settings.config.layers {
        for (index, path) in list_strings(&layer.value["skills"]["paths"]).enumerate() {
            let directory = environment.start_directory().resolve_with_home(path, environment.home());
            let kind = if !effective_paths.contains(&path) {
                ConfigIssueKind::Ignored {
                    cause: "The `skills.paths` of a file with higher precedence replaces this one.",
                    fix: "Add the path to that file's `skills.paths`.",
                }
            } else if !directory.is_some_and(|directory| context.fs.is_directory(&directory)) {
                ConfigIssueKind::MissingTarget { target_kind: "directory", name: path.to_owned() }
            } else {
                continue;
            };
            let location = layer.source.join(&["skills", "paths", &index.to_string()]);
            issues.push(ConfigIssue { location, kind, rules: EXTRA_PATHS.into() });
        }
    }
    issues
}

pub(super) fn scan_origin(context: Context, origin: &Origin, skipped: &mut Vec<SkippedFile>) -> Vec<DiscoveredFile> {
    let is_external = [CLAUDE_ROOT, AGENTS_ROOT].iter().any(|path| origin.root.ends_with(path));
    let options = ScanOptions {
        loads_file_in_root: true,
        scans_inside_skills: true,
        scans_hidden_directories: is_external,
        ..ScanOptions::new(CITATIONS)
    };
    scan_root(context.fs, &origin.root, &options.with_mutation(&context), skipped)
}
