//! The recursive scan of one root for single Markdown files: commands and subagents.

use super::scan::list_collated_entries;
use crate::clients::claude_code::prelude::*;
use crate::discovery::DiscoveredFile;
use crate::fs::{DirEntry, FileType};

rules! {
    NAME_COMMAND_FILE = Documented("name-command-file", pages::COMMAND_NAMES,
        "A command file in a subdirectory is named `subdirectory:file`.");
    AGENT_SUBDIRECTORIES = Documented("agent-subfolders", pages::SUBAGENT_SCOPES,
        "Subagents also load from the subdirectories of `agents`.");
    COMMAND_SKILL_DIRECTORY = Observed("command-skill-folder", pages::COMMAND_NAMES,
        "Under `commands`, a directory with a `SKILL.md` is one command with the directory's name, and the other files \
         in it do not load.");
    COMMAND_NODE_MODULES = Observed("command-node-modules", pages::COMMAND_NAMES,
        "A `node_modules` directory under `commands` is skipped.").since(release(353));
    LINK_COMMAND = Observed("link-command", pages::LOCATIONS,
        "Symlinks under `commands` and `agents` are followed, and each target directory is visited once.");
    PLUGIN_COMMAND_LINKS = Observed("plugin-command-links",
        page!("plugins/host-marketplace#share-files-within-a-marketplace-with-symlinks"),
        "Symlinks among a plugin's commands and subagents are skipped.");
}

/// Keeps a symlink into a huge tree from hanging a scan.
const MAX_DIRECTORY_COUNT: usize = 20_000;

pub fn scan_markdown_files(
    context: ClaudeContext,
    origin: &Origin,
    skipped: &mut Vec<SkippedFile>,
) -> Vec<DiscoveredFile> {
    let Some(canonical_path) = context.fs.canonicalize(&origin.root) else { return Vec::new() };
    let (path, base_name) = (origin.root.clone(), origin.root.file_name().to_owned());
    let mut scan =
        Scan { context, origin, files: Vec::new(), skipped, visited: FxHashSet::default(), is_truncated: false };
    scan.visit_directory(DiscoveredFile { path, canonical_path, base_name, rules: RuleTrace::default() }, "");
    let Scan { mut files, is_truncated, .. } = scan;
    if is_truncated {
        let limit = Limit::DirectoryCount { max_count: MAX_DIRECTORY_COUNT };
        skipped.push(SkippedFile::new(&origin.root, SkipReason::NotAnalyzed(limit), None));
    }
    if origin.plugin.is_some() && origin.kind == DefinitionKind::Command {
        group_by_directory(&mut files);
    }
    files
}

/// Sorts by path, then moves the files of each directory up to the first of them.
fn group_by_directory(files: &mut [DiscoveredFile]) {
    files.sort_by(|left, right| Collated(&left.path).cmp(&Collated(&right.path)));
    let mut index_by_directory = FxHashMap::default();
    files.sort_by_cached_key(|file| {
        let next_index = index_by_directory.len();
        *index_by_directory.entry(file.path.parent().map(ToOwned::to_owned)).or_insert(next_index)
    });
}

struct Scan<'a> {
    context: ClaudeContext<'a>,
    origin: &'a Origin,
    files: Vec<DiscoveredFile>,
    skipped: &'a mut Vec<SkippedFile>,
    /// The canonical path of each visited directory.
    visited: FxHashSet<AbsolutePathBuf>,
    is_truncated: bool,
}

impl Scan<'_> {
    /// `prefix` is the directory's path below the root, with a colon after each component.
    fn visit_directory(&mut self, directory: DiscoveredFile, prefix: &str) {
        self.is_truncated |= self.visited.len() >= MAX_DIRECTORY_COUNT;
        if self.is_truncated || !self.visited.insert(directory.canonical_path.clone()) {
            return;
        }
        let (context, is_command) = (self.context, self.origin.kind == DefinitionKind::Command);
        let (files, subdirectories) = self.list_children(&directory);
        let skill_index = files.iter().position(|file| file.base_name.eq_ignore_ascii_case(SKILL_FILE));
        let skill_index = skill_index.filter(|_| is_command && context.is_enabled(COMMAND_SKILL_DIRECTORY));
        for (index, file) in files.into_iter().enumerate() {
            let base_name = match skill_index {
                None => [prefix, file.base_name.strip_suffix(".md").unwrap_or(&file.base_name)].concat(),
                Some(_) if skill_index == Some(index) => {
                    prefix.strip_suffix(':').unwrap_or(&directory.base_name).to_owned()
                }
                Some(_) => {
                    self.skipped.push(SkippedFile::new(
                        file.path,
                        SkipReason::BesideSkillFile,
                        COMMAND_SKILL_DIRECTORY,
                    ));
                    continue;
                }
            };
            let rules = &file.rules + COMMAND_SKILL_DIRECTORY.when(skill_index.is_some());
            self.files.push(DiscoveredFile { base_name, rules, ..file });
        }

        let recursion_rule = if is_command { NAME_COMMAND_FILE } else { AGENT_SUBDIRECTORIES };
        if !context.is_enabled(recursion_rule) || self.origin.plugin.is_some() && skill_index.is_some() {
            return;
        }
        for mut child in subdirectories {
            if child.base_name == "node_modules" && context.is_enabled(COMMAND_NODE_MODULES) {
                self.skipped.push(SkippedFile::new(child.path, SkipReason::ExcludedDirectory, COMMAND_NODE_MODULES));
            } else {
                let prefix = format!("{prefix}{}:", child.base_name);
                child.rules += recursion_rule;
                self.visit_directory(child, &prefix);
            }
        }
    }

    /// The Markdown files and the subdirectories of `directory`, each with its file name as `base_name`.
    fn list_children(&mut self, directory: &DiscoveredFile) -> (Vec<DiscoveredFile>, Vec<DiscoveredFile>) {
        let (context, is_plugin) = (self.context, self.origin.plugin.is_some());
        let (mut files, mut subdirectories) = (Vec::new(), Vec::new());
        for DirEntry { name, mut file_type } in list_collated_entries(context, &directory.path, self.skipped) {
            let (path, mut canonical_path) = (directory.path.join(&name), directory.canonical_path.join(&name));
            let rules = &directory.rules + LINK_COMMAND.when(file_type == FileType::Symlink);
            if file_type == FileType::Symlink {
                let plugin_rule = context.filter_rule(PLUGIN_COMMAND_LINKS, is_plugin);
                match context.fs.canonicalize(&path).zip(context.fs.get_file_type(&path)) {
                    Some(target) if plugin_rule.is_none() && context.is_enabled(LINK_COMMAND) => {
                        (canonical_path, file_type) = target;
                    }
                    target => {
                        let reason = target.map_or(SkipReason::BrokenSymlink, |_| SkipReason::SymlinkNotFollowed);
                        self.skipped.push(SkippedFile::new(path, reason, plugin_rule));
                        continue;
                    }
                }
            }
            let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
            let is_markdown = extension == "md" || is_plugin && extension.eq_ignore_ascii_case("md");
            let child = DiscoveredFile { path, canonical_path, base_name: name, rules };
            if file_type == FileType::Directory {
                subdirectories.push(child);
            } else if is_markdown {
                files.push(child);
            }
        }
        (files, subdirectories)
    }
}
