//! Google's Gemini CLI. The workspace is the working directory alone, and each skill also becomes a slash command.

/// The URL of a page of the official docs.
macro_rules! page {
    ($path:literal) => {
        concat!("https://github.com/google-gemini/gemini-cli/blob/main/docs/", $path)
    };
}

mod commands;
mod discovery;
mod encoding;
mod extensions;
mod frontmatter;
mod policy;
mod prompt;
mod settings;
mod trust;

use std::sync::{Arc, LazyLock};

use self::commands::SkillHandle;
use self::encoding::TranscodingFileSystem;
use self::extensions::Extension;
use self::policy::ToolRule;
use self::settings::Settings;
use super::Client;
use crate::discovery::{Discovery, read_body};
use crate::fs::AbsolutePath;
use crate::resolution::arguments::split_command;
use crate::resolution::listing::list_with_descriptions;
use crate::resolution::precedence::{apply_invocation_flags, restrict_by_setting, shadow_duplicate_names};
use crate::resolution::reachability::{Access, classify_skills};
use crate::resolver::{ClientDescription, Context, Resolver};
use crate::rules::{ActiveRules, Release, ReleaseRange, RuleTrace, rules};
use crate::types::text::trim_js;
use crate::types::{
    Call, Conversation, Event, ListingEntry, MenuItem, Origin, Outcome, ResolvedSkill, Scope, SessionView, SkipReason,
    Visibility,
};

const SKILLS_PAGE: &str = page!("cli/skills.md");
const TIERS: &str = page!("cli/skills.md#discovery-tiers");
const TUTORIAL: &str = page!("cli/tutorials/skills-getting-started.md#if-your-skill-doesnt-appear");
const COMMANDS_PAGE: &str = page!("reference/commands.md");

pub(super) static CLIENT: LazyLock<Client> = LazyLock::new(|| {
    let rules = [
        discovery::RULES,
        extensions::RULES,
        frontmatter::RULES,
        encoding::RULES,
        settings::RULES,
        trust::RULES,
        prompt::RULES,
        policy::RULES,
        commands::RULES,
        RULES,
    ];
    Client::new(("gemini", "Gemini CLI"), Release(0, 72, 0), &rules, Gemini::start, describe_client)
});

rules! {
    RANK_ONE_COPY = Documented("rank-one-copy", TIERS,
        "Of the skills that share a name, the one of highest precedence shadows the others.");
    FM_NO_FLAGS = Observed("fm-no-flags", TUTORIAL,
        "`disable-model-invocation`, `user-invocable` and `paths` have no effect.");
    INVOKE_CALLED = Documented("invoke-called", page!("tools/activate-skill.md"),
        "The LLM calls `activate_skill` with the exact name of an enabled skill, and gets its body.");
    INVOKE_TYPED = Observed("invoke-typed", COMMANDS_PAGE, "In the terminal interface, `/name` runs a skill.");
    INVOKE_NO_ARGUMENTS = Observed("invoke-no-arguments", SKILLS_PAGE,
        "Nothing in a skill's body is substituted, not even `$ARGUMENTS`.");
    LOC_NO_NESTED = Observed("loc-no-nested", TIERS, "Reading a file below the working directory loads no skills.");
    LIFE_NO_WATCHER = Observed("life-no-watcher", SKILLS_PAGE,
        "A change to a `SKILL.md` is not detected during a session, even a change to its body.");
    LIFE_DIRECTORY_GONE = Observed("life-directory-gone", SKILLS_PAGE,
        "A skill whose directory was deleted stays listed, but does not run. If only its `SKILL.md` was, it runs.");
    LIFE_RELOAD = Documented("life-reload", SKILLS_PAGE,
        "`/skills reload` reads every root again, and replaces the LLM's listing.");
    LIFE_RELOAD_BODIES = Observed("life-reload-bodies", SKILLS_PAGE,
        "`/skills reload` leaves the bodies of earlier invocations in the conversation.").without_check();
    LIFE_RELOAD_SETTINGS = Observed("life-reload-settings", SKILLS_PAGE, "`/skills reload` reads `skills.disabled` again.");
    LIFE_RELOAD_EXTENSIONS = Documented("life-reload-extensions", SKILLS_PAGE,
        "`/skills reload` also reads the skills of extensions again.")
        .with_deviation(ReleaseRange::ALL, "An extension's skills stay unchanged until a restart.");
}

#[derive(Clone, Debug, Default)]
struct Gemini {
    settings: Settings,
    /// Found once, at the start.
    extensions: Vec<Extension>,
    tool_rules: Vec<ToolRule>,
    /// Empty, except in the mutant of `LOC_NO_NESTED`.
    nested_roots: Vec<Origin>,
    discovery: Discovery,
    /// Highest precedence first.
    skills: Vec<ResolvedSkill>,
    /// One for each of `skills`.
    handles: Vec<SkillHandle>,
    conversation: Conversation,
}

impl Gemini {
    fn start(context: Context) -> Self {
        let mut settings = Settings::read(context);
        let extensions = extensions::list_extensions(context, &mut settings);
        let tool_rules = policy::list_tool_rules(context, &mut settings, &extensions);
        let mut gemini = Self { settings, extensions, tool_rules, ..Self::default() };
        gemini.discovery = gemini.discover_skills(context);
        gemini.resolve_names(context);
        gemini.conversation.listing = gemini.build_listing();
        gemini
    }

    fn discover_skills(&self, context: Context) -> Discovery {
        let mut discovery = Discovery::default();
        let roots = discovery::list_roots(context, &self.settings, &self.extensions);
        for origin in roots.into_iter().chain(self.nested_roots.clone()) {
            let find_extension = || {
                let plugin = origin.plugin.as_ref()?;
                self.extensions
                    .iter()
                    .find(|found| found.origin.plugin.as_ref().is_some_and(|other| Arc::ptr_eq(plugin, other)))
            };
            let exclusion = discovery::find_exclusion(context, &self.settings, origin.scope)
                .or_else(|| find_extension()?.exclusion.as_ref());
            discovery::load_root(context, origin, exclusion, &mut discovery);
        }
        discovery
    }

    fn resolve_names(&mut self, context: Context) {
        self.skills = discovery::add_bundled_skills(context, &self.settings, &self.discovery.skills);
        if context.is_enabled(RANK_ONE_COPY) {
            shadow_duplicate_names(&mut self.skills, |winner, shadowed| {
                discovery::explain_conflict(winner, shadowed) + RANK_ONE_COPY.when(shadowed.scope != Scope::Bundled)
            });
        }
        let prompt_restriction = prompt::find_restriction(context, &self.settings);
        for skill in &mut self.skills {
            self.settings.apply_disabled_names(context, skill);
            if let Some((location, rules)) = &prompt_restriction {
                restrict_by_setting(skill, Visibility::NameOnly, location, rules);
            }
            policy::apply_tool_rules(&self.tool_rules, skill);
            if context.is_mutated(FM_NO_FLAGS) {
                apply_invocation_flags(skill, Some(FM_NO_FLAGS), Some(FM_NO_FLAGS));
            }
        }
        self.handles = commands::assign_handles(context, &self.settings, &mut self.skills);
    }

    /// There is no budget.
    fn build_listing(&self) -> Vec<ListingEntry> {
        match self.skills.iter().any(|skill| skill.visibility == Visibility::NameOnly) {
            true => self.skills.iter().filter(|skill| skill.is_listed).map(ListingEntry::from_name).collect(),
            false => list_with_descriptions(&self.skills),
        }
    }

    fn resolve_invocation(&mut self, context: Context, message: &str, call: Option<&Call>, outcome: &mut Outcome) {
        let command = split_command(message, "/").filter(|_| context.is_enabled(INVOKE_TYPED)).map(|(name, _)| name);
        let typed_index =
            command.and_then(|_| self.handles.iter().position(|handle| handle.command.as_deref() == command));
        if let Some(index) = typed_index {
            outcome.rules += INVOKE_TYPED;
            self.activate_skill(context, index, outcome);
        }
        // A slash command that runs no skill does not reach the LLM.
        let reaches_llm = typed_index.is_some() || !message.starts_with('/');
        if let Some(call) = call.filter(|_| reaches_llm && context.is_enabled(INVOKE_CALLED)) {
            outcome.rules += INVOKE_CALLED;
            let name = trim_js(&call.name);
            if let Some(index) =
                self.skills.iter().position(|skill| skill.name == name.strip_prefix('/').unwrap_or(name))
            {
                self.activate_skill(context, index, outcome);
            }
        }
    }

    fn activate_skill(&mut self, context: Context, index: usize, outcome: &mut Outcome) {
        let body_index = self.handles[index].body_index;
        let skill = &self.skills[body_index];
        outcome.rules += &skill.rules + commands::FIRST_OF_ANY_CASE.when(body_index != index);
        let is_deleted = skill.definition.directory().is_some_and(|directory| !context.fs.is_directory(directory));
        let deletion_rule = context.filter_rule(LIFE_DIRECTORY_GONE, is_deleted);
        outcome.rules += deletion_rule;
        if skill.is_model_invocable && skill.definition.bundled.is_none() && deletion_rule.is_none() {
            let (fs, syntax) = (TranscodingFileSystem::new(context), frontmatter::get_fence_syntax(context));
            let mut body = read_body(&fs, &skill.definition, &syntax).into_owned();
            extensions::substitute_variables(context, skill.origin(), &mut body, &mut outcome.rules);
            if context.is_mutated(INVOKE_NO_ARGUMENTS) {
                body = body.replace("$ARGUMENTS", "");
            }
            self.conversation.send_body(&skill.name, &skill.definition, body.into(), outcome);
        }
    }

    fn reload_skills(&mut self, context: Context, trace: &mut RuleTrace) {
        *trace += LIFE_RELOAD + LIFE_RELOAD_SETTINGS;
        if context.is_enabled(LIFE_RELOAD_SETTINGS) {
            self.settings.disabled_names = Settings::read(context).disabled_names;
        }
        let mut discovery = self.discover_skills(context);
        if !self.extensions.is_empty() && !context.follows_docs(LIFE_RELOAD_EXTENSIONS) {
            *trace += LIFE_RELOAD_EXTENSIONS;
            let reason = SkipReason::SourceDisabled("`/skills reload` does not read extensions again; a restart does");
            discovery.skip_skills(0, |skill| {
                (skill.origin.scope == Scope::Plugin).then(|| (reason.clone(), LIFE_RELOAD_EXTENSIONS))
            });
            let old_skills = self.discovery.skills.iter().filter(|skill| skill.origin.scope == Scope::Plugin);
            discovery.skills.extend(old_skills.cloned());
        }
        self.discovery = discovery;
        self.resolve_names(context);
        self.conversation.listing = self.build_listing();
        *trace += LIFE_RELOAD_BODIES.when(!self.conversation.bodies.is_empty());
        if context.is_mutated(LIFE_RELOAD_BODIES) {
            self.conversation.bodies.clear();
        }
    }
}

impl Resolver for Gemini {
    fn handle_event(&mut self, context: Context, event: &Event) -> Outcome {
        let mut outcome = Outcome::default();
        match event {
            Event::Turn { text, call, .. } => self.resolve_invocation(context, text, call.as_ref(), &mut outcome),
            Event::Read { path } if context.is_mutated(LOC_NO_NESTED) => {
                let directory = AbsolutePath::new(path).parent().unwrap_or(AbsolutePath::root());
                self.nested_roots.extend(discovery::list_tier_roots(
                    context,
                    Scope::Nested,
                    directory,
                    discovery::LOC_WORKSPACE,
                    None,
                ));
                self.reload_skills(context, &mut outcome.rules);
            }
            Event::Changed { .. } if context.is_mutated(LIFE_NO_WATCHER) => {
                self.reload_skills(context, &mut outcome.rules)
            }
            Event::Changed { paths } => {
                let roots = discovery::list_roots(context, &self.settings, &[]);
                outcome.rules += LIFE_NO_WATCHER.when(self.discovery.is_affected_by(context.fs, &roots, paths));
            }
            Event::Reload if context.is_enabled(LIFE_RELOAD) => self.reload_skills(context, &mut outcome.rules),
            Event::Restart => *self = Self::start(context),
            _ => {}
        }
        outcome
    }

    fn list_skills(&self) -> Vec<&ResolvedSkill> {
        self.skills.iter().collect()
    }

    /// The result of `/skills list`, which also has the skills that a policy keeps from running.
    fn build_menu(&self, _rules: &ActiveRules) -> Vec<MenuItem<'_>> {
        let is_offered = |skill: &&ResolvedSkill| skill.is_primary && skill.visibility != Visibility::Off;
        self.skills.iter().filter(is_offered).map(|skill| MenuItem { name: &skill.name, skill }).collect()
    }

    fn build_view(&self, context: Context) -> SessionView<'_> {
        let mut view = classify_skills(self.skills.iter(), &self.conversation.listing, |index, skill| {
            let SkillHandle { command, body_index } = &self.handles[index];
            Access {
                typed_names: Vec::from_iter(command.as_deref().filter(|_| *body_index == index)),
                is_otherwise_reachable: skill.is_primary && skill.is_model_invocable,
                rules: commands::FIRST_OF_ANY_CASE.when(command.is_some() && *body_index != index).into(),
            }
        });
        discovery::extend_view(context, &self.settings, &self.discovery, &mut view);
        view.skipped_files.extend(discovery::list_misplaced_files(context, &self.settings, &self.extensions));
        view.config_issues =
            [self.settings.issues.clone(), self.settings.list_unknown_names(context, &self.skills)].concat();
        view.assumptions = self.settings.list_assumptions();
        view.settings_files = &self.settings.files;
        view.rules += &self.settings.rules;
        view
    }

    fn conversation(&self) -> &Conversation {
        &self.conversation
    }
}

fn describe_client(_rules: &ActiveRules) -> ClientDescription {
    ClientDescription {
        sigil: Some("/"),
        variables: &[
            settings::HOME_VARIABLE,
            settings::SYSTEM_SETTINGS_VARIABLE,
            settings::SYSTEM_DEFAULTS_VARIABLE,
            trust::TRUST_VARIABLE_NAME,
            trust::RESTRICTED_VARIABLE,
            trust::TRUST_FILE_VARIABLE,
            prompt::PROMPT_FILE_VARIABLE,
            prompt::SECTION_VARIABLE,
        ],
        launch_options: &["llm", "terminal", "untrusted"],
        frontmatter_keys: &frontmatter::KEYS,
        project_roots: discovery::list_project_roots(),
        unsupported_project_roots: vec![discovery::CLAUDE_ROOT],
        follows_directory_symlinks: true,
        scans_inside_skills: true,
        reload_rule: Some(LIFE_RELOAD),
        ..ClientDescription::default()
    }
}
