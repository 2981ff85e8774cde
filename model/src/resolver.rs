//! The interface between a session and one client's algorithm.

use std::borrow::Cow;
use std::sync::Arc;

use crate::fs::{AbsolutePath, AbsolutePathBuf, FileSystem};
use crate::rules::{ActiveRules, RuleId, RuleTrace};
use crate::types::{
    Conversation, DefinitionKind, Event, InstructionFile, Invocation, LaunchOptions, MenuItem, Origin, Outcome,
    RenderedBody, ResolvedSkill, Scope, SentBody, SessionEnvironment, SessionView, SkillDefinition, SkippedFile,
};

/// The inputs of a session that no event changes. It dereferences to its [`ActiveRules`].
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub fs: &'a dyn FileSystem,
    pub rules: &'a ActiveRules,
    /// Its `cwd` is canonical.
    pub environment: &'a SessionEnvironment,
    pub options: &'a LaunchOptions,
    pub estimates: SizeEstimates,
    /// If false, a body is read only when its skill runs.
    pub keeps_bodies: bool,
}

impl Context<'_> {
    /// The skill root at `relative_path` in `directory`, if it exists and `rule` is enabled. It cites `rule` and `trace`.
    pub fn find_skill_root(
        &self,
        scope: Scope,
        directory: &AbsolutePath,
        relative_path: &str,
        rule: RuleId,
        trace: impl Into<RuleTrace>,
    ) -> Option<Origin> {
        let origin = Origin::new(DefinitionKind::Skill, scope, directory, relative_path, trace.into() + rule);
        (self.is_enabled(rule) && self.fs.is_directory(&origin.root)).then_some(origin)
    }

    /// If `rule` is enabled, one bundled skill for each name, with the width of its description if it is listed.
    pub fn list_bundled_skills(
        &self,
        skills: &[(&str, Option<usize>)],
        is_user_invocable: bool,
        rule: RuleId,
    ) -> Vec<Arc<SkillDefinition>> {
        let build_skill = |(name, width): &(&str, Option<usize>)| {
            let width = width.map(|width| width * self.estimates.bundled_description_factor);
            Arc::new(SkillDefinition::new_bundled(name, width, is_user_invocable, rule))
        };
        skills.iter().filter(|_| self.is_enabled(rule)).map(build_skill).collect()
    }

    /// The path in the environment variable `name`, resolved against the start directory, if `rule` is enabled.
    pub fn resolve_path_variable(&self, name: &str, rule: RuleId) -> Option<AbsolutePathBuf> {
        self.environment.start_directory().resolve(self.options.get_variable(name).filter(|_| self.is_enabled(rule))?)
    }
}

impl std::ops::Deref for Context<'_> {
    type Target = ActiveRules;

    fn deref(&self) -> &ActiveRules {
        self.rules
    }
}

/// Factors for the sizes that no document fixes. Both are 1 for the measured sizes.
#[derive(Clone, Copy, Debug)]
pub struct SizeEstimates {
    pub bundled_description_factor: usize,
    pub token_limit_factor: f64,
}

/// One client's algorithm, with the state of one session.
///
/// Each implementation's `mod.rs` reads top to bottom as that algorithm: `discover_skills`, `resolve_names`,
/// `build_listing`, `resolve_invocation` and [`Resolver::handle_event`].
pub trait Resolver: dyn_clone::DynClone + std::fmt::Debug + Send + Sync {
    fn handle_event(&mut self, context: Context, event: &Event) -> Outcome;

    /// Every loaded skill, shadowed ones included, in the client's order.
    fn list_skills(&self) -> Vec<&ResolvedSkill>;

    /// By default, each primary skill that the user may invoke.
    fn build_menu(&self, _rules: &ActiveRules) -> Vec<MenuItem<'_>> {
        let skills = self.list_skills().into_iter().filter(|skill| skill.is_primary && skill.is_user_invocable);
        skills.map(|skill| MenuItem { name: &skill.name, skill }).collect()
    }

    fn build_view(&self, context: Context) -> SessionView<'_>;

    fn conversation(&self) -> &Conversation;

    fn instructions(&self) -> &[InstructionFile] {
        &[]
    }

    /// `None` if the working directory is still the start directory.
    fn working_directory(&self) -> Option<&AbsolutePath> {
        None
    }

    /// `description` as the menu shows it.
    fn format_description<'t>(&self, _rules: &ActiveRules, description: &'t str) -> Cow<'t, str> {
        description.into()
    }

    /// The rule by which a running session notices changes under `origin`, if it does.
    fn find_watch_rule(&self, _context: Context, _origin: &Origin) -> Option<RuleId> {
        None
    }

    /// The files of the nested roots in `directory` that the session has not read, each with what it waits for.
    fn list_unread_nested_files(&self, _context: Context, _directory: &AbsolutePath) -> Vec<SkippedFile> {
        Vec::new()
    }
}

dyn_clone::clone_trait_object!(Resolver);

/// What diagnostics need to know of a client, beyond any one session.
#[derive(Clone, Debug, Default)]
pub struct ClientDescription {
    /// What the user types before a skill's name. `None` if skills cannot be typed.
    pub sigil: Option<&'static str>,
    /// The environment variables that affect skills.
    pub variables: &'static [&'static str],
    /// The keys of [`LaunchOptions`] that the client supports, as scenarios spell them.
    pub launch_options: &'static [&'static str],
    /// The frontmatter keys that the client knows.
    pub frontmatter_keys: &'static [&'static str],
    pub project_roots: Vec<ProjectRoot>,
    /// Project directories that users expect the client to read, although it does not.
    pub unsupported_project_roots: Vec<&'static str>,
    /// The settings files that the client reads directly in a project's directories.
    pub project_settings_files: &'static [&'static str],
    pub follows_directory_symlinks: bool,
    pub scans_inside_skills: bool,
    /// The client honours `disable-model-invocation`.
    pub honors_model_flag: bool,
    /// Skills that share a name are all listed.
    pub keeps_duplicate_names: bool,
    /// The variable that sets the listing's budget.
    pub budget_variable: Option<&'static str>,
    pub nested_loading: Option<NestedLoading>,
    /// The rule by which `--plugin-dir` loads a plugin, and the path of a plugin's manifest.
    pub plugin_directories: Option<(RuleId, &'static str)>,
    pub reload_rule: Option<RuleId>,
    /// The rule by which `---` inside a value closes the frontmatter.
    pub mid_line_fence_rule: Option<RuleId>,
}

/// A root in a project, relative to the directory that it belongs to.
#[derive(Clone, Copy, Debug)]
pub struct ProjectRoot {
    pub kind: DefinitionKind,
    pub path: &'static str,
    pub rule: RuleId,
}

/// How a client loads the skills of a subdirectory when the agent accesses a file in it.
#[derive(Clone, Copy, Debug)]
pub struct NestedLoading {
    pub rule: RuleId,
    /// The rule by which a directory that git ignores is excluded.
    pub ignored_rule: Option<RuleId>,
    pub loads_commands: bool,
}

impl Conversation {
    /// Adds the `body` of `definition`, invoked as `name`, to this conversation and to `outcome`.
    pub fn send_body(
        &mut self,
        name: &str,
        definition: &Arc<SkillDefinition>,
        body: RenderedBody,
        outcome: &mut Outcome,
    ) {
        let (name, text) = (name.to_owned(), body.to_text(str::to_owned));
        outcome.invocations.push(Invocation { skill: definition.clone(), body: body.clone() });
        self.bodies.push(SentBody { name, definition: definition.clone(), text, is_truncated: false, rendered: body });
    }
}
