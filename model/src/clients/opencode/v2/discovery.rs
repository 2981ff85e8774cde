//! The roots that OpenCode 2 reads, and what it makes of their files.

use std::sync::Arc;

use super::PAGE;
use crate::clients::opencode::settings::Settings;
use crate::clients::opencode::{SECOND_MAJOR, frontmatter};
use crate::discovery::{
    DisabledRoot, DiscoveredFile, Discovery, ParsedFile, ReadOptions, ScanFeature, ScanOptions, git,
    list_ancestors_through, list_files, read_definition, scan_root,
};
use crate::fs::{AbsolutePath, AbsolutePathBuf};
use crate::parse::settings::list_strings;
use crate::parse::{self, Value, Whitespace};
use crate::resolution::naming::adopt_frontmatter_name;
use crate::resolver::{Context, ProjectRoot};
use crate::rules::{Citations, ReleaseRange, RuleId, RuleTrace, rules};
use crate::types::DefinitionKind::Skill;
use crate::types::{
    FrontmatterError, Origin, Scope, SessionView, SettingLocation, SkillDefinition, SkipReason, SkippedFile,
};

rules! {
    ROOTS = Documented("v2-roots", PAGE,
        "Skills load from `.opencode/skills`, `.claude/skills` and `.agents/skills` in the project, from the last two in \
         the home directory, and from `~/.config/opencode/skills`.").since(SECOND_MAJOR);
    OTHER_ROOTS = Observed("v2-other-roots", PAGE,
        "Skills also load from `/etc/opencode/skills`, and from `skill` beside each of OpenCode's own `skills` directories.").since(SECOND_MAJOR);
    USER_DIRECTORY = Observed("v2-user-directory", PAGE,
        "`OPENCODE_CONFIG_DIR`, or else `opencode` in `XDG_CONFIG_HOME`, replaces `~/.config/opencode`.").since(SECOND_MAJOR);
    ANCESTORS = Documented("v2-ancestors", PAGE,
        "Project skills load from each directory from the working directory up to the project's root.").since(SECOND_MAJOR)
        .with_deviation(ReleaseRange::ALL, "The ancestor search continues past the repository root, to the filesystem root.");
    DISABLING_VARIABLES = Observed("v2-disabling-variables", PAGE,
        "`OPENCODE_DISABLE_CLAUDE_CODE_SKILLS` or `OPENCODE_DISABLE_CLAUDE_CODE` excludes every `.claude/skills`, and \
         `OPENCODE_DISABLE_PROJECT_CONFIG` excludes the project's skills and settings.").since(SECOND_MAJOR);
    SOURCES = Documented("v2-sources", PAGE,
        "The `skills` arrays of all settings files add skills directories, relative to the working directory.").since(SECOND_MAJOR);
    LOOSE_FILES = Documented("v2-loose-files", PAGE, "Each Markdown file directly in a skills directory is a skill.").since(SECOND_MAJOR);
    SCAN = Observed("v2-scan", PAGE,
        "A skill's directory may be six levels below its root. The scan enters no skill, no hidden directory and no \
         `node_modules`, so a `SKILL.md` directly in a root hides every other skill there.").since(SECOND_MAJOR);
    ID = Documented("v2-id", PAGE,
        "A skill's id is the name of its directory or loose file. Its `name` is only a label, and it needs no frontmatter.").since(SECOND_MAJOR);
    INVALID = Observed("v2-invalid", PAGE,
        "A skill does not load if its file is empty, if its YAML is invalid after the repair that OpenCode 1 makes, or if \
         its `name` or `description` is not a string.").since(SECOND_MAJOR);
}

const CLAUDE_ROOT: &str = ".claude/skills";
const AGENTS_ROOT: &str = ".agents/skills";
pub const PROJECT_ROOTS: [ProjectRoot; 4] = [
    ProjectRoot { kind: Skill, path: ".opencode/skills", rule: ROOTS },
    ProjectRoot { kind: Skill, path: ".opencode/skill", rule: OTHER_ROOTS },
    ProjectRoot { kind: Skill, path: AGENTS_ROOT, rule: ROOTS },
    ProjectRoot { kind: Skill, path: CLAUDE_ROOT, rule: ROOTS },
];
const CITATIONS: Citations<ScanFeature> = Citations(&[
    (ScanFeature::HiddenDirectory, SCAN),
    (ScanFeature::ExcludedName, SCAN),
    (ScanFeature::InsideSkill, SCAN),
    (ScanFeature::DepthLimit, SCAN),
]);

/// `~/.config/opencode`, and the rule that moved it, if any.
pub fn get_user_directory(context: Context) -> (AbsolutePathBuf, Option<RuleId>) {
    let xdg_directory =
        context.resolve_path_variable("XDG_CONFIG_HOME", USER_DIRECTORY).map(|path| path.join("opencode"));
    match context.resolve_path_variable("OPENCODE_CONFIG_DIR", USER_DIRECTORY).or(xdg_directory) {
        Some(directory) => (directory, Some(USER_DIRECTORY)),
        None => (context.environment.home().join(".config/opencode"), None),
    }
}

/// The working directory and its ancestors, outermost first, each with the rule that includes it.
pub fn list_project_directories(context: Context<'_>) -> Vec<(&AbsolutePath, Option<RuleId>)> {
    if find_true_variable(context, &["OPENCODE_DISABLE_PROJECT_CONFIG"]).is_some() {
        return Vec::new();
    }
    let cwd = context.environment.start_directory();
    let last_directory = match context.is_enabled(ANCESTORS) {
        true => git::find_repository_root(context.fs, cwd).filter(|_| context.follows_docs(ANCESTORS)),
        false => Some(cwd),
    };
    let directories = list_ancestors_through(cwd, last_directory).into_iter().rev();
    directories.map(|directory| (directory, ANCESTORS.when(directory != cwd))).collect()
}

fn find_true_variable(context: Context, names: &[&'static str]) -> Option<&'static str> {
    names.iter().copied().find(|name| context.is_enabled(DISABLING_VARIABLES) && context.options.is_variable_true(name))
}

/// The roots that exist, lowest precedence first.
fn list_roots(context: Context, settings: &Settings) -> Vec<Origin> {
    let (environment, project, mut roots) = (context.environment, list_project_directories(context), Vec::new());
    let (home, cwd) = (environment.home(), environment.start_directory());
    for path in [CLAUDE_ROOT, AGENTS_ROOT] {
        roots.extend(context.find_skill_root(Scope::Personal, home, path, ROOTS, None));
        let directories = project.iter().filter(|(directory, _)| *directory != home);
        roots
            .extend(directories.filter_map(|(directory, rule)| {
                context.find_skill_root(Scope::Project, directory, path, ROOTS, *rule)
            }));
    }
    let mut add_own_roots = |scope, directory: &AbsolutePath, prefix: &str, rule, trace: Option<RuleId>| {
        for (name, rule) in [("skill", OTHER_ROOTS), ("skills", rule)] {
            roots.extend(context.find_skill_root(scope, directory, &format!("{prefix}{name}"), rule, trace));
        }
    };
    let (user_directory, moved_by) = get_user_directory(context);
    add_own_roots(Scope::Personal, &user_directory, "", ROOTS, moved_by);
    project.iter().for_each(|(directory, rule)| add_own_roots(Scope::Project, directory, ".opencode/", ROOTS, *rule));
    add_own_roots(Scope::Enterprise, &environment.system_root().join("etc/opencode"), "", OTHER_ROOTS, None);
    for layer in &settings.config.layers {
        for directory in
            list_strings(&layer.value["skills"]["paths"]).filter_map(|path| cwd.resolve_with_home(path, home))
        {
            roots.extend(context.find_skill_root(Scope::Custom, &directory, "", SOURCES, layer.rule));
        }
    }
    roots
}

/// The skills, highest precedence first.
pub fn discover_skills(context: Context, settings: &Settings) -> Discovery {
    let claude_variable =
        find_true_variable(context, &["OPENCODE_DISABLE_CLAUDE_CODE_SKILLS", "OPENCODE_DISABLE_CLAUDE_CODE"]);
    let mut discovery = Discovery::default();
    for origin in list_roots(context, settings).into_iter().rev() {
        if let Some(name) =
            claude_variable.filter(|_| origin.scope != Scope::Custom && origin.root.ends_with(CLAUDE_ROOT))
        {
            let reason = SkipReason::SourceDisabled("an `OPENCODE_DISABLE_*` variable excludes its directory");
            let setting = Some(Arc::new(SettingLocation::Variable(name.into())));
            discovery.disabled_roots.push(DisabledRoot { origin, reason, rules: DISABLING_VARIABLES.into(), setting });
        } else {
            let files = scan_files(context, &origin, &mut discovery.skipped);
            discovery.load_root(origin, files, |origin, file| read_skill(context, origin, file));
        }
    }
    discovery
}

/// The last path in byte order comes first, because it has precedence.
fn scan_files(context: Context, origin: &Origin, skipped: &mut Vec<SkippedFile>) -> Vec<DiscoveredFile> {
    let options = ScanOptions {
        max_depth: Some(6),
        loads_file_in_root: true,
        excluded_names: &["node_modules"],
        ..ScanOptions::new(CITATIONS)
    };
    let mut files = scan_root(context.fs, &origin.root, &options.with_mutation(&context), skipped);
    let is_root_a_skill = files.first().is_some_and(|file| file.path.parent() == Some(&origin.root));
    if context.is_enabled(LOOSE_FILES) && !is_root_a_skill {
        skipped.retain(|file| file.reason != SkipReason::LooseFile);
        files.extend(list_files(context.fs, &origin.root, &mut Vec::new()).into_iter().filter_map(|file| {
            let base_name = file.base_name.strip_suffix(".md").filter(|_| !file.base_name.starts_with('.'))?.to_owned();
            Some(DiscoveredFile { base_name, rules: LOOSE_FILES.into(), ..file })
        }));
    }
    files.sort_by(|left, right| right.path.cmp(&left.path));
    files
}

fn read_skill(context: Context, origin: &Arc<Origin>, file: DiscoveredFile) -> Result<SkillDefinition, SkippedFile> {
    let parser_rules = frontmatter::get_parser_rules();
    let is_head_sufficient = &|head: &str| frontmatter::get_fence_syntax(&parser_rules).is_head_sufficient(head);
    let options = ReadOptions { size_limit: None, keeps_body: context.keeps_bodies, is_head_sufficient };
    let (mut skill, _) = read_definition(context.fs, origin, file, options, |text, _, trace| {
        parse_file(text).or_else(|reason| {
            *trace += INVALID;
            if context.is_enabled(INVALID) {
                Err(reason)
            } else {
                Ok(ParsedFile { frontmatter: Default::default(), body: text })
            }
        })
    })?;
    skill.rules += ID.when(skill.frontmatter.name.as_ref() != Some(&skill.base_name));
    if context.is_mutated(ID) {
        adopt_frontmatter_name(&context, &mut skill, ROOTS);
    }
    Ok(skill)
}

fn parse_file(text: &str) -> Result<ParsedFile<'_>, SkipReason> {
    let (rules, trace) = (frontmatter::get_parser_rules(), &mut RuleTrace::default());
    let sections = match frontmatter::get_fence_syntax(&rules).split_file(text, trace) {
        Ok(sections) => sections,
        Err(error) if text.is_empty() => return Err(FrontmatterError::from(error).into()),
        Err(_) => return Ok(ParsedFile { frontmatter: Default::default(), body: text }),
    };
    let (fields, issue) = frontmatter::parse_with_repair(&rules, &sections, trace)?;
    let is_invalid = |key: &&str| fields.get(key).is_some_and(|value| value.as_str().is_none());
    if let Some(key) =
        crate::parse::find_yaml_1_1_scalar(sections.yaml).or(["name", "description"].into_iter().find(is_invalid))
    {
        return Err(FrontmatterError::InvalidValue { key, expected: "a string" }.into());
    }
    let mut frontmatter = parse::read_common_fields(&fields, Whitespace::Keep);
    let autoinvoke = fields.get("metadata").and_then(|metadata| parse_boolean(metadata.get("opencode/autoinvoke")?));
    let is_disabled = || fields.get("disable-model-invocation").and_then(parse_boolean) == Some(true);
    (frontmatter.disables_model, frontmatter.issue) =
        (autoinvoke.map_or_else(is_disabled, |is_allowed| !is_allowed), issue);
    Ok(ParsedFile { frontmatter, body: sections.body })
}

fn parse_boolean(value: &Value) -> Option<bool> {
    match value.to_text().trim().to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// Adds the roots to `view`, with the files under them that did not load.
pub fn extend_view<'a>(context: Context, discovery: &'a Discovery, view: &mut SessionView<'a>) {
    discovery.extend_view(view, context.fs, [], CITATIONS, |origin| scan_files(context, origin, &mut Vec::new()));
    let home = context.environment.home();
    view.personal_roots =
        vec![get_user_directory(context).0.join("skills"), home.join(AGENTS_ROOT), home.join(CLAUDE_ROOT)];
}
