//! Finding the files under one root.

use super::command_scan::scan_markdown_files;
use crate::clients::claude_code::prelude::*;
use crate::discovery::{DiscoveredFile, ScanFeature, list_sorted_entries};
use crate::fs::{DirEntry, FileType};
use crate::rules::Citations;
use plugins::LoadedPlugin;

rules! {
    LOC_DIRECTORY_REQUIRED = Documented("loc-folder-required", page!("debug-your-config"),
        "A Markdown file directly in `.claude/skills` is not a skill.");
    LOC_FILE_NAME = Observed("loc-file-name", pages::LOCATIONS,
        "The file must be named `SKILL.md`: on a case-sensitive filesystem, `skill.md` does not load.");
    LOC_IGNORE_CASE = Observed("loc-ignore-case", pages::LOCATIONS,
        "`SKILL.md` is opened by name, so on a case-insensitive filesystem `skill.md` loads too.").without_check();
    LOC_ONE_LEVEL = Observed("loc-one-level", pages::LOCATIONS,
        "A skill's directory must be a direct child of the skills directory. Skills in a grouping directory do not \
         load.");
    LOC_HIDDEN_DIRECTORY = Observed("loc-hidden-folder", pages::LOCATIONS,
        "A skill directory whose name starts with a dot loads.");
    LINK_ROOT = Observed("link-root", pages::LOCATIONS, "The skills directory, or `.claude`, may be a symlink.");
    SYMLINK_DIRECTORY = Documented("link-folder", pages::LOCATIONS, "A skill's directory may be a symlink.");
    LINK_FILE = Observed("link-file", pages::LOCATIONS, "`SKILL.md` may be a symlink.");
    LINK_BROKEN = Observed("link-broken", pages::LOCATIONS,
        "A dangling or looping symlink is skipped, and the other skills in its directory load.");
    LINK_FIRST_NAME = Observed("link-first-name", pages::LOCATIONS,
        "Of several paths to one file, the first by scope and then by collation order loads, so a symlink's name can \
         replace its target's.");
    PLUGIN_LINKS = Observed("plugin-links",
        page!("plugins/host-marketplace#share-files-within-a-marketplace-with-symlinks"),
        "Symlinks in the `skills/` directory of a `--plugin-dir` plugin are followed to any target.");
    PLUGIN_COPY_LINKS = Observed("plugin-copy-links", pages::PLUGINS,
        "A symlink that leaves a plugin's installed copy, or the marketplace in which it is read in place, is skipped.")
        .since(release(333));
    SKILLS_DIR_LINKS = Observed("skills-dir-links", pages::SKILL_DIRECTORY_PLUGINS,
        "In a project skill directory that is a plugin, a symlink that leaves the working directory is skipped.")
        .since(release(358));
    TIE_IN_ONE_ROOT = Unspecified("tie-in-one-root", pages::SUBAGENT_SCOPES,
        "Within one root, it varies which of two subagents, commands or plugins with the same name loads, and which of \
         a plugin's two paths to one skill.");
}

/// The rules that explain a `SKILL.md` that the scan does not reach.
pub const SCAN: Citations<ScanFeature> = Citations(&[
    (ScanFeature::BrokenSymlink, LINK_BROKEN),
    (ScanFeature::WrongFileName, LOC_FILE_NAME),
    (ScanFeature::DepthLimit, LOC_ONE_LEVEL),
]);

/// The files to read under `origin`, in the client's order. `plugin` may give its commands other names.
pub fn scan_root(
    context: ClaudeContext,
    origin: &Origin,
    plugin: Option<&LoadedPlugin>,
    skipped: &mut Vec<SkippedFile>,
) -> Vec<DiscoveredFile> {
    let (is_skill, is_plugin) = (origin.kind == DefinitionKind::Skill, origin.plugin.is_some());
    let mut files = match is_plugin.then(|| find_single_file(context, origin, plugin)).flatten() {
        Some(file) => vec![file],
        None if is_skill => scan_skill_directories(context, &origin.root, skipped),
        None => scan_markdown_files(context, origin, skipped),
    };
    if is_plugin {
        skip_escaping_symlinks(context, origin, &mut files, skipped);
    }
    if files.len() > 1 && (is_plugin || !is_skill) {
        files.iter_mut().for_each(|file| file.rules += TIE_IN_ONE_ROOT);
    }
    if !is_skill && context.is_mutated(TIE_IN_ONE_ROOT) {
        files.reverse();
    }
    files
}

/// The entries of `directory` in collation order.
pub fn list_collated_entries(
    context: ClaudeContext,
    directory: &AbsolutePath,
    skipped: &mut Vec<SkippedFile>,
) -> Vec<DirEntry> {
    let mut entries = list_sorted_entries(context.fs, directory, skipped);
    // For these characters, byte order equals collation order.
    let is_plain = |entry: &DirEntry| entry.name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    if context.is_enabled(LINK_FIRST_NAME) && !entries.iter().all(is_plain) {
        entries.sort_by(|left, right| Collated(&left.name).cmp(&Collated(&right.name)));
    }
    entries
}

/// The `SKILL.md` path in each subdirectory of `root`, whether or not the file exists.
fn scan_skill_directories(
    context: ClaudeContext,
    root: &AbsolutePath,
    skipped: &mut Vec<SkippedFile>,
) -> Vec<DiscoveredFile> {
    let (fs, mut files) = (context.fs, Vec::new());
    let Some(canonical_root) = fs.canonicalize(root) else { return files };
    let root_rule = LINK_ROOT.when(!canonical_root.eq_ignore_ascii_case(root));
    let file_name = if context.is_mutated(LOC_FILE_NAME) { "skill.md" } else { SKILL_FILE };
    for DirEntry { name, file_type } in list_collated_entries(context, root, skipped) {
        let (path, is_symlink) = (root.join(&name), file_type == FileType::Symlink);
        let Some(canonical_path) = (if is_symlink { fs.canonicalize(&path) } else { Some(canonical_root.join(&name)) })
        else {
            skipped.push(SkippedFile::new(path, SkipReason::BrokenSymlink, LINK_BROKEN));
            if context.is_enabled(LINK_BROKEN) { continue } else { break }
        };
        let required_rules =
            [root_rule, SYMLINK_DIRECTORY.when(is_symlink), LOC_HIDDEN_DIRECTORY.when(name.starts_with('.'))];
        if required_rules.iter().flatten().any(|rule| !context.is_enabled(*rule)) {
            continue;
        }
        let rules = required_rules.into_iter().fold(RuleTrace::from(LOC_IGNORE_CASE), |rules, rule| rules + rule);
        if file_type != FileType::Directory && !fs.is_directory(&path) {
            match name.strip_suffix(".md").filter(|stem| !stem.eq_ignore_ascii_case("readme")) {
                Some(stem) if context.is_mutated(LOC_DIRECTORY_REQUIRED) => {
                    files.push(DiscoveredFile { path, canonical_path, base_name: stem.to_owned(), rules });
                }
                Some(_) => skipped.push(SkippedFile::new(path, SkipReason::LooseFile, LOC_DIRECTORY_REQUIRED)),
                None => {}
            }
        } else if context.is_mutated(LOC_ONE_LEVEL) && !is_symlink && !fs.exists(&path.join(file_name)) {
            files.extend(scan_skill_directories(context, &path, skipped));
        } else if context.is_enabled(LOC_IGNORE_CASE)
            || fs.list_directory(&path).is_ok_and(|entries| entries.iter().any(|entry| entry.name == file_name))
        {
            let is_collated = name.contains(|character: char| character.is_uppercase() || character == '_');
            files.push(DiscoveredFile {
                path: path.join(file_name),
                canonical_path: canonical_path.join(file_name),
                base_name: name,
                rules: rules + LINK_FIRST_NAME.when(is_collated),
            });
        }
    }
    files
}

/// The file, if the plugin root `origin` is itself one skill's directory or one Markdown file.
fn find_single_file(context: ClaudeContext, origin: &Origin, plugin: Option<&LoadedPlugin>) -> Option<DiscoveredFile> {
    let name = origin.root.file_name();
    let (path, name) = match origin.kind {
        DefinitionKind::Skill => (origin.root.join(SKILL_FILE), name),
        _ => (origin.root.clone(), name.strip_suffix(".md").unwrap_or(name)),
    };
    let command = plugin.and_then(|plugin| plugin.named_commands.get(&path));
    let canonical_path = match command.is_some_and(|command| command.content.is_some()) {
        true => path.clone(),
        false => context.fs.canonicalize(&path).filter(|target| !context.fs.is_directory(target))?,
    };
    let base_name = command.map_or(name, |command| &command.name).to_owned();
    Some(DiscoveredFile { path, canonical_path, base_name, rules: RuleTrace::default() })
}

/// A plugin's symlinks may leave the plugin, but not its package or, for a project's plugin, the working directory.
fn skip_escaping_symlinks(
    context: ClaudeContext,
    origin: &Origin,
    files: &mut Vec<DiscoveredFile>,
    skipped: &mut Vec<SkippedFile>,
) {
    let Some(plugin_root) = context.fs.canonicalize(&origin.base_directory) else { return };
    let (boundary, boundary_rule) = if plugins::is_project_plugin(context, origin) {
        (Some(context.cwd()), SKILLS_DIR_LINKS)
    } else {
        (origin.plugin.as_ref().and_then(|plugin| plugin.package.as_deref()), PLUGIN_COPY_LINKS)
    };
    files.retain_mut(|file| {
        let target = context.fs.canonicalize(&file.path);
        let Some(target) = target.filter(|target| !target.is_within(&plugin_root)) else { return true };
        let violated_rule = context.filter_rule(boundary_rule, boundary.is_some_and(|path| !target.is_within(path)));
        let is_followed = violated_rule.is_none() && context.is_enabled(PLUGIN_LINKS);
        file.rules += PLUGIN_LINKS;
        if !is_followed {
            skipped.push(SkippedFile::new(&file.path, SkipReason::SymlinkNotFollowed, violated_rule));
        }
        is_followed
    });
}
