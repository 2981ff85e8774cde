//! The state that every step reads: the working directory, the added directories and the settings.

use super::prelude::*;
use settings::{ADD_DIR_SETTING_LOCAL, Settings};

/// The part of a session's inputs that `/cd`, `/add-dir` and `/reload-plugins` change.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub start_directory: AbsolutePathBuf,
    pub cwd: AbsolutePathBuf,
    /// From `--add-dir` and `/add-dir`, oldest first.
    pub added_directories: Vec<AbsolutePathBuf>,
    pub settings: Settings,
    /// The `model` of the subagent that the `agent` setting named at startup.
    pub main_agent_llm: Option<String>,
    /// `--bare` or `CLAUDE_CODE_SIMPLE` is given.
    pub is_bare: bool,
    /// `/reload-plugins` or `/cd` has run in this process.
    pub has_reloaded_plugins: bool,
    pub install_state: InstallState,
    /// The client has added the seeded and declared marketplaces to its records, which it does after startup.
    /// At a terminal, that precedes the first message.
    pub has_registered_marketplaces: bool,
    /// The skills that ship with this release, whether or not settings disable them.
    pub bundled_skills: bundled::SkillList,
}

/// How far the client has itself installed the plugins that are enabled but were not installed for this project.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum InstallState {
    Unchanged,
    /// An earlier startup has written its records to `installed_plugins.json`.
    Recorded,
    /// `/reload-plugins` has run, in this process or an earlier one.
    Fetched,
}

impl Workspace {
    /// The workspace at startup, with its settings read.
    pub fn new(context: Context, install_state: InstallState) -> Self {
        let (options, cwd) = (context.options, context.environment.start_directory());
        let added_directories = options.add_dirs.iter().filter_map(|directory| AbsolutePath::parse(directory));
        let mut workspace = Self {
            start_directory: cwd.to_owned(),
            cwd: cwd.to_owned(),
            added_directories: added_directories.map(ToOwned::to_owned).collect(),
            settings: Settings::default(),
            main_agent_llm: None,
            is_bare: false,
            has_reloaded_plugins: false,
            install_state,
            has_registered_marketplaces: install_state >= InstallState::Recorded || options.terminal,
            bundled_skills: bundled::get_skills(context),
        };
        workspace.read_settings(context);
        workspace
    }

    /// Replaces `self.settings` with those of the current working directory and added directories.
    pub fn read_settings(&mut self, context: Context) {
        self.settings = Settings::read(self.to_context(context));
        // The `env` block of the default configuration directory can name another one.
        if self.settings.config_directory != self.settings.locate_config_directory(self.to_context(context)).0 {
            self.settings = Settings::read(self.to_context(context));
        }
        self.is_bare = self.settings.is_bare(context);
    }

    pub fn to_context<'a>(&'a self, base: Context<'a>) -> ClaudeContext<'a> {
        ClaudeContext { base, workspace: self }
    }

    pub fn has_moved(&self) -> bool {
        self.cwd != self.start_directory
    }
}

/// A [`Context`], to which it dereferences, with the current [`Workspace`].
#[derive(Clone, Copy)]
pub struct ClaudeContext<'a> {
    pub base: Context<'a>,
    pub workspace: &'a Workspace,
}

impl<'a> std::ops::Deref for ClaudeContext<'a> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        &self.base
    }
}

impl<'a> ClaudeContext<'a> {
    pub fn settings(self) -> &'a Settings {
        &self.workspace.settings
    }

    pub fn cwd(self) -> &'a AbsolutePath {
        &self.workspace.cwd
    }

    pub fn start_directory(self) -> &'a AbsolutePath {
        &self.workspace.start_directory
    }

    pub fn is_safe_mode(self) -> bool {
        self.options.safe_mode || self.is_variable_true("CLAUDE_CODE_SAFE_MODE")
    }

    /// Whether the session runs on the user's machine.
    pub fn is_local(self) -> bool {
        matches!(self.options.surface, Surface::Local | Surface::Desktop)
    }

    /// The added directories, then those that only settings add, which come with the rule for that.
    pub fn list_added_directories(self) -> impl Iterator<Item = (&'a AbsolutePath, Option<RuleId>)> + Clone {
        let Workspace { added_directories, settings, .. } = self.workspace;
        let from_settings = settings.added_directories.iter().filter(|path| !added_directories.contains(path));
        let explicit = added_directories.iter().map(|directory| (&**directory, None));
        explicit.chain(from_settings.map(|directory| (&**directory, Some(ADD_DIR_SETTING_LOCAL))))
    }
}
