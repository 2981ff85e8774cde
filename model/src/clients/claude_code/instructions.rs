//! Instruction files such as `CLAUDE.md`, which load whole and without an invocation.

use std::cmp::Reverse;

use super::prelude::*;
use crate::discovery::git;
use discovery::filters::find_source_exclusion;
use discovery::nested::list_nested_directories;

const DOCS: &str = page!("memory#how-claude-md-files-load");

rules! {
    MEMORY_FILES = Documented("memory-files", DOCS,
        "At startup, the managed and personal `CLAUDE.md` load, with those of the start directory and its ancestors.");
    MEMORY_ABOVE_REPOSITORY = Documented("memory-above-repository", DOCS,
        "Unlike the search for skills, the search for `CLAUDE.md` continues above the repository root.");
    MEMORY_WORKTREE = Observed("memory-worktree", DOCS,
        "In a worktree inside its main checkout, only `CLAUDE.local.md` loads from the main checkout.");
    MEMORY_ADDED = Documented("memory-added", page!("memory#load-from-additional-directories"),
        "An added directory's instruction files load only if `CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD` is set.");
    MEMORY_AGENTS_MD = Documented("memory-agents-md", page!("memory#when-claude-code-reads-agents-md"),
        "`AGENTS.md` loads only if the start directory and its ancestors have no `CLAUDE.md` or `CLAUDE.local.md`. \
         According to the docs, sessions that send telemetry have done so since 2.1.277.").since(release(281));
    MEMORY_AGENTS_MD_DOT_DIRECTORY = Observed("memory-agents-md-dot-folder", page!("memory#agents-md"),
        "If the working directory is inside a `.claude` directory, as a worktree may be, any `CLAUDE.md` that loads \
         from inside that `.claude` keeps `AGENTS.md` from loading.").since(release(281));
    MEMORY_MODES = Documented("memory-modes", pages::CLI,
        "Bare mode, safe mode and `CLAUDE_CODE_DISABLE_CLAUDE_MDS` load no instruction file.")
        .with_deviation(ReleaseRange::before(release(286)),
            "Bare mode with any `--add-dir` loads all the instruction files of a normal startup.");
    MEMORY_NESTED = Documented("memory-nested", DOCS,
        "A subdirectory's instruction files load when the agent reads a file in it, even if git ignores the \
         directory.");
    MEMORY_NESTED_ON_WRITE = Observed("memory-nested-on-write", DOCS,
        "A subdirectory's instruction files also load when the agent writes a file in it.").since(release(288));
    MEMORY_AGENTS_MD_ON_READ = Observed("memory-agents-md-on-read", page!("memory#agents-md"),
        "A nested `AGENTS.md` loads when a file is mentioned with `@` or an existing file is read, but not when a \
         missing file is read or a file is written.").since(release(281));
    MEMORY_AFTER_CD = Observed("memory-after-cd", pages::CD,
        "`/cd` adds the instruction files of the new working directory to those that are loaded.").since(release(246));
    MEMORY_BARE_CD = Observed("memory-bare-cd", pages::CD,
        "In bare mode with an added directory, `/cd` loads the instruction files that apply to the new working \
         directory but not to the start directory.").since(release(309));
    MEMORY_AFTER_COMPACTION = Observed("memory-after-compaction", DOCS,
        "Compaction restores a nested `CLAUDE.md` only if it is among the five most recently modified of the files \
         that were read, written or loaded by a file access.");
}

const LOCAL_FILE: &str = "CLAUDE.local.md";
const CLAUDE_FILES: [&str; 3] = ["CLAUDE.md", ".claude/CLAUDE.md", LOCAL_FILE];
const FALLBACK_FILES: [&str; 2] = ["AGENTS.md", ".claude/AGENTS.md"];
const RESTORED_FILE_COUNT: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Instructions {
    pub files: Vec<InstructionFile>,
    /// The rules by which files did not load.
    pub rules: RuleTrace,
    /// The working directory when the files were last read from scratch.
    base_directory: AbsolutePathBuf,
    /// A project file has loaded from `base_directory` or one of its ancestors.
    has_project_file: bool,
    /// `AGENTS.md` stands in for `CLAUDE.md`.
    uses_fallback: bool,
    /// The files that the agent wrote, oldest first.
    written_files: Vec<AbsolutePathBuf>,
    /// The files that the agent read, and the nested `CLAUDE.md` files that loaded with them.
    read_files: Vec<AbsolutePathBuf>,
}

impl Instructions {
    /// The files for the working directory, as at startup.
    pub fn read(context: ClaudeContext) -> Self {
        if is_disabled(context) {
            return Self { base_directory: context.cwd().to_owned(), rules: MEMORY_MODES.into(), ..Self::default() };
        }
        Self::read_in(context, context.cwd())
    }

    fn read_in(context: ClaudeContext, cwd: &AbsolutePath) -> Self {
        let read_files = |uses_fallback| {
            let mut instructions = Self { base_directory: cwd.to_owned(), uses_fallback, ..Self::default() };
            instructions.add_startup_files(context, cwd);
            instructions
        };
        let instructions = read_files(false);
        if instructions.has_project_file || !context.is_enabled(MEMORY_AGENTS_MD) {
            instructions
        } else {
            read_files(true)
        }
    }

    fn add_startup_files(&mut self, context: ClaudeContext, cwd: &AbsolutePath) {
        let settings = context.settings();
        self.add_file(context, settings.managed_directory.join("CLAUDE.md"), MEMORY_FILES, None);
        if find_source_exclusion(context, SettingSource::User).is_none() {
            self.add_file(context, settings.config_directory.join("CLAUDE.md"), MEMORY_FILES, None);
        }
        let repository = git::find_repository_root(context.fs, cwd);
        let main_checkout = repository.and_then(|root| git::find_main_checkout(context.fs, root));
        let ancestors: Vec<_> = cwd.ancestors().filter(|directory| !directory.is_root()).collect();
        for directory in ancestors.into_iter().rev() {
            let is_above_repository = repository.is_some_and(|root| !directory.is_within(root));
            if is_above_repository && !context.is_enabled(MEMORY_ABOVE_REPOSITORY) {
                continue;
            }
            let search_rule = MEMORY_ABOVE_REPOSITORY.when(is_above_repository);
            let is_in_main_checkout = main_checkout.as_ref().is_some_and(|checkout| directory.is_within(checkout));
            if is_above_repository && is_in_main_checkout && context.is_enabled(MEMORY_WORKTREE) {
                self.rules += MEMORY_WORKTREE;
                self.add_project_files(context, directory, &[LOCAL_FILE], MEMORY_FILES, search_rule);
            } else {
                self.add_directory(context, directory, self.uses_fallback, search_rule);
            }
        }
        context.workspace.added_directories.iter().for_each(|directory| self.add_added_directory(context, directory));
    }

    pub fn handle_add_dir(&mut self, context: ClaudeContext, directory: &AbsolutePath) {
        if is_disabled(context) {
            self.rules += MEMORY_MODES;
        } else {
            self.add_added_directory(context, directory);
        }
    }

    /// Adds the files of the directories between the working directory and `file`, which `event` accesses.
    pub fn handle_file_access(&mut self, context: ClaudeContext, file: &AbsolutePath, event: &Event) {
        let is_write = matches!(event, Event::Write { .. });
        let is_successful_read = !is_write && context.fs.exists(file);
        self.written_files.extend(is_write.then(|| file.to_owned()));
        self.read_files.extend(is_successful_read.then(|| file.to_owned()));

        let skips_fallback = self.uses_fallback && !is_successful_read && !matches!(event, Event::Mention { .. });
        let skipping_rule = context.filter_rule(MEMORY_AGENTS_MD_ON_READ, skips_fallback);
        self.rules += skipping_rule;
        let access_rule = if is_write { MEMORY_NESTED_ON_WRITE } else { MEMORY_NESTED };
        if !context.is_enabled(access_rule) {
            return;
        }
        if is_disabled(context) {
            return self.rules.record(MEMORY_MODES);
        }
        let previous_count = self.files.len();
        for directory in list_nested_directories(context, file).into_iter().rev() {
            self.add_directory(context, directory, self.uses_fallback && skipping_rule.is_none(), Some(access_rule));
        }
        let new_paths = self.files[previous_count..].iter().map(|file| &file.path);
        self.read_files.extend(new_paths.filter(|path| path.file_name() != FALLBACK_FILES[0]).cloned());
    }

    pub fn handle_cd(&mut self, context: ClaudeContext) {
        let is_disabled = is_disabled(context);
        self.rules += MEMORY_MODES.when(is_disabled);
        let has_added_directory = !context.workspace.added_directories.is_empty();
        let is_exempt = is_disabled && has_added_directory && !is_disabled_explicitly(context);
        let bare_rule = context.filter_rule(MEMORY_BARE_CD, is_exempt);
        if !context.is_enabled(MEMORY_AFTER_CD) || is_disabled && bare_rule.is_none() {
            return;
        }
        let withheld_files = if is_disabled { Self::read_in(context, &self.base_directory).files } else { Vec::new() };
        let Self { mut files, uses_fallback, .. } = Self::read_in(context, context.cwd());
        files.retain(|file| self.files.iter().chain(&withheld_files).all(|known| known.path != file.path));
        files.iter_mut().for_each(|file| file.rules += MEMORY_AFTER_CD + bare_rule);
        self.files.extend(files);
        self.uses_fallback = uses_fallback;
    }

    /// Reads the files again, and keeps the nested ones that are among the most recent files.
    pub fn handle_compaction(&mut self, context: ClaudeContext) {
        let Self { files, mut written_files, mut read_files, .. } = std::mem::replace(self, Self::read(context));
        let max_count = if context.is_enabled(MEMORY_AFTER_COMPACTION) { RESTORED_FILE_COUNT } else { 0 };
        read_files.retain(|path| !written_files.contains(path));
        read_files.sort_by_cached_key(|path| (Reverse(context.fs.get_modification_time(path)), path.clone()));
        read_files.dedup();
        self.written_files = written_files.split_off(written_files.len().saturating_sub(max_count));
        read_files.truncate(max_count - self.written_files.len());
        for file in files.into_iter().filter(|file| read_files.contains(&file.path)) {
            if self.files.iter().all(|known| known.path != file.path) {
                self.files.push(InstructionFile { rules: &file.rules + MEMORY_AFTER_COMPACTION, ..file });
            }
        }
        self.read_files = read_files;
    }

    fn add_added_directory(&mut self, context: ClaudeContext, directory: &AbsolutePath) {
        if context.is_variable_true("CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD") {
            self.add_project_files(context, directory, &CLAUDE_FILES, MEMORY_ADDED, None);
        }
    }

    fn add_directory(
        &mut self,
        context: ClaudeContext,
        directory: &AbsolutePath,
        uses_fallback: bool,
        search_rule: Option<RuleId>,
    ) {
        self.add_project_files(context, directory, &CLAUDE_FILES, MEMORY_FILES, search_rule);
        let is_project_file = |path: AbsolutePathBuf| {
            path.parent() != Some(&context.settings().config_directory) && read_nonblank_text(context, &path).is_some()
        };
        if uses_fallback && !CLAUDE_FILES.iter().map(|name| directory.join(name)).any(is_project_file) {
            self.add_project_files(context, directory, &FALLBACK_FILES, MEMORY_AGENTS_MD, search_rule);
        }
    }

    fn add_project_files(
        &mut self,
        context: ClaudeContext,
        directory: &AbsolutePath,
        names: &[&str],
        rule: RuleId,
        search_rule: Option<RuleId>,
    ) {
        for &name in names {
            let is_source_read = match name {
                LOCAL_FILE => find_source_exclusion(context, SettingSource::Local).is_none(),
                _ => rule == MEMORY_ADDED || find_source_exclusion(context, SettingSource::Project).is_none(),
            };
            let previous_count = self.files.len();
            if is_source_read {
                self.add_file(context, directory.join(name), rule, search_rule);
            }
            if self.files.len() > previous_count {
                self.update_has_project_file(context, directory);
            }
        }
    }

    /// A file that loaded from below a `.claude` directory counts for the parent of that `.claude`.
    fn update_has_project_file(&mut self, context: ClaudeContext, directory: &AbsolutePath) {
        let outermost_dot_directory = directory.ancestors().skip(1).filter(|path| path.file_name() == ".claude").last();
        let owner = outermost_dot_directory.and_then(AbsolutePath::parent);
        if self.base_directory.is_within(directory) {
            self.has_project_file = true;
        } else if owner.is_some_and(|owner| self.base_directory.is_within(owner)) {
            self.has_project_file |= context.is_enabled(MEMORY_AGENTS_MD_DOT_DIRECTORY);
            self.rules += MEMORY_AGENTS_MD_DOT_DIRECTORY;
        }
    }

    /// Does nothing if `path` is missing or blank, or resolves to a file that has loaded.
    fn add_file(&mut self, context: ClaudeContext, path: AbsolutePathBuf, rule: RuleId, search_rule: Option<RuleId>) {
        let Some(text) = read_nonblank_text(context, &path).filter(|_| context.is_enabled(rule)) else { return };
        let canonical_path = context.fs.canonicalize(&path);
        if self.files.iter().all(|known| context.fs.canonicalize(&known.path) != canonical_path) {
            self.files.push(InstructionFile { path, text, rules: rule + search_rule });
        }
    }
}

fn read_nonblank_text(context: ClaudeContext, path: &AbsolutePath) -> Option<String> {
    context.fs.read_text(path).filter(|text| !text.trim().is_empty())
}

fn is_disabled(context: ClaudeContext) -> bool {
    let loads_when_bare = context.is_deviating(MEMORY_MODES) && !context.options.add_dirs.is_empty();
    context.is_enabled(MEMORY_MODES)
        && (context.workspace.is_bare && !loads_when_bare || is_disabled_explicitly(context))
}

fn is_disabled_explicitly(context: ClaudeContext) -> bool {
    context.is_safe_mode() || context.is_variable_true("CLAUDE_CODE_DISABLE_CLAUDE_MDS")
}
