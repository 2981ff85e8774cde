//! Claude Code.

/// The URL of a page of the official docs.
macro_rules! page {
    ($path:literal) => {
        concat!("https://code.claude.com/docs/en/", $path)
    };
}

mod bundled;
mod context;
mod discovery;
mod events;
mod frontmatter;
mod instructions;
mod invocation;
mod listing;
mod llm;
mod names;
mod pages;
mod plugins;
mod prelude;
mod references;
mod settings;
mod view;

use std::sync::LazyLock;

use self::context::{InstallState, Workspace};
use self::events::conversation::{History, LIFE_CLEAR_AGENTS};
use self::events::file_access;
use self::events::file_access::DynamicSkills;
use self::events::watcher::LIVE_RELOAD;
use self::instructions::Instructions;
use self::invocation::subagents;
use self::invocation::tool_grants::{TOOLS_ONE_TURN, ToolGrants};
use self::listing::budget::UsageHistory;
use self::listing::updates::LIFE_ANNOUNCE;
use self::names::precedence::order_candidates;
use self::plugins::Plugins;
use self::prelude::*;
use super::Client;
use crate::resolver::Resolver;
use crate::rules::Release;

pub use invocation::arguments::substitute_arguments;
pub use invocation::body::{SESSION_ID, SHELL_DISABLED_NOTICE, SHELL_NOT_RUN_NOTICE};
pub use invocation::shell::split_shell_commands;

/// The release 2.1.`patch`.
const fn release(patch: u64) -> Release {
    Release(2, 1, patch)
}

rules! {
    NO_SLASH_BUILT_IN = Observed("no-slash-built-in", pages::CLI,
        "With `--disable-slash-commands`, `/clear`, `/cd` and the other built-in commands do nothing.");
    LIVE_RELOAD_PLUGINS = Documented("live-reload-plugins",
        page!("plugins/cli-reference#sessions-without-an-interactive-terminal"),
        "`/reload-plugins` applies changes to which plugins are enabled, even without a terminal.").since(release(260));
}

pub(super) static CLIENT: LazyLock<Client> = LazyLock::new(|| {
    let resolution_rules = [
        names::precedence::RULES,
        names::display_names::RULES,
        names::added_directories::RULES,
        names::dynamic::RULES,
        names::synced::RULES,
        names::visibility::RULES,
        names::table::RULES,
        names::lookup::RULES,
        llm::RULES,
        llm::allowlist::RULES,
        listing::entries::RULES,
        listing::budget::RULES,
        listing::shortening::RULES,
        listing::updates::RULES,
        invocation::RULES,
        invocation::permissions::RULES,
        invocation::arguments::RULES,
        invocation::body::RULES,
        invocation::shell::RULES,
        invocation::tool_grants::RULES,
        invocation::subagents::RULES,
        events::turn::RULES,
        events::file_access::RULES,
        events::watcher::RULES,
        events::directories::RULES,
        events::conversation::RULES,
        RULES,
    ];
    let rules = [discovery::LOADING_RULES, &resolution_rules].concat();
    let start = |context: Context| ClaudeCodeResolver::start(context, InstallState::Unchanged, None);
    Client {
        oldest: release(200),
        ..Client::new(("claude-code", "Claude Code"), release(361), &rules, start, view::describe_client)
    }
});

#[derive(Clone, Debug)]
struct ClaudeCodeResolver {
    workspace: Workspace,
    plugins: Arc<Plugins>,
    /// The roots and plugins as they were last read, without `pending_skills`.
    discovery: Arc<Discovery>,
    /// The skills with `paths`. Those that a file access has activated are in `dynamic` too.
    pending_skills: Vec<Arc<SkillDefinition>>,
    dynamic: DynamicSkills,
    subagents: Arc<Discovery>,
    instructions: Instructions,
    table: Arc<SkillTable>,
    /// The loaded files that got no name in `table`.
    unnamed_files: Vec<SkippedFile>,
    /// The table that the menu still shows after `/clear`.
    stale_menu: Option<Arc<SkillTable>>,
    conversation: Conversation,
    history: History,
    grants: ToolGrants,
    usage: UsageHistory,
    /// Files have changed since the roots were read, and the watcher did not notice.
    has_unloaded_changes: bool,
    /// Subagents are reread when the skills next change.
    has_stale_subagents: bool,
}

impl ClaudeCodeResolver {
    /// `previous_usage` is that of the process before a restart.
    fn start(context: Context, install_state: InstallState, previous_usage: Option<UsageHistory>) -> Self {
        let workspace = Workspace::new(context, install_state);
        let (by_name, now) = previous_usage.map_or_else(
            || (workspace.settings.usage.clone(), context.environment.now),
            |usage| (usage.by_name, usage.now),
        );
        let mut resolver = Self {
            plugins: Arc::new(Plugins::resolve_all(workspace.to_context(context))),
            instructions: Instructions::read(workspace.to_context(context)),
            usage: UsageHistory { by_name, now, ..UsageHistory::default() },
            workspace,
            discovery: Arc::default(),
            pending_skills: Vec::new(),
            dynamic: DynamicSkills::default(),
            subagents: Arc::default(),
            table: Arc::default(),
            unnamed_files: Vec::new(),
            stale_menu: None,
            conversation: Conversation::default(),
            history: History::default(),
            grants: ToolGrants::default(),
            has_unloaded_changes: false,
            has_stale_subagents: false,
        };
        resolver.discover_skills(context);
        resolver.discover_subagents(context);
        let main_agent = subagents::find_main_agent(resolver.workspace.to_context(context), &resolver.subagents.skills);
        resolver.workspace.main_agent_llm = main_agent.and_then(|agent| agent.frontmatter.llm.clone());
        resolver.resolve_names(context);
        resolver.build_listing(context);
        resolver.announce_subagents(&context);
        resolver
    }

    /// Reads every root in order of precedence, then the plugins, and sets aside the skills that wait on `paths`.
    fn discover_skills(&mut self, context: Context) {
        let context = self.workspace.to_context(context);
        let mut discovery = discovery::discover_skills(context, &self.plugins);
        self.pending_skills = file_access::extract_pending_skills(context, &mut discovery, &mut self.dynamic);
        (self.discovery, self.has_unloaded_changes) = (Arc::new(discovery), false);
    }

    fn discover_subagents(&mut self, context: Context) {
        self.subagents = Arc::new(discovery::discover_subagents(self.workspace.to_context(context), &self.plugins));
    }

    /// Decides which skill has each name, and who may see it.
    fn resolve_names(&mut self, context: Context) {
        let (context, dynamic_skills) = (self.workspace.to_context(context), &self.dynamic.discovery.skills);
        self.unnamed_files.clear();
        let candidates = order_candidates(context, &self.discovery.skills, dynamic_skills, &mut self.unnamed_files);
        self.table = Arc::new(SkillTable::new(context, candidates, &self.subagents.skills));
    }

    /// Sends the LLM the entries that it does not have yet, within the budget.
    fn build_listing(&mut self, context: Context) -> RuleTrace {
        let context = self.workspace.to_context(context);
        self.history.sent_entries.update_listing(context, &self.table, &self.usage, &mut self.conversation.listing)
    }

    /// Runs the skills that `message` types, then the LLM's `call`. Returns whether the LLM gets a turn.
    fn resolve_invocation(
        &mut self,
        context: Context,
        message: &str,
        call: Option<&Call>,
        outcome: &mut Outcome,
    ) -> bool {
        let (claude, menu) = (self.workspace.to_context(context), self.get_menu_table().clone());
        let (typed_skills, arguments) = invocation::resolve_user_invocation(claude, &menu, message, &mut outcome.rules);
        if typed_skills.is_empty() && !invocation::is_sent_as_text(claude, &menu, message, &mut outcome.rules) {
            return false;
        }
        for skill in typed_skills {
            if !self.run_skill(context, skill, arguments, Audience::User, outcome)
                || skill.definition.frontmatter.is_forked
            {
                return false;
            }
        }
        let (claude, table) = (self.workspace.to_context(context), self.table.clone());
        if let Some(call) = call
            && let Some(skill) = invocation::resolve_model_invocation(claude, &table, call, message, &mut outcome.rules)
        {
            self.run_skill(context, skill, &call.args, Audience::Model, outcome);
        }
        true
    }

    /// Applies `event`, and returns whether the loaded skills may have changed.
    fn apply_event(&mut self, context: Context, event: &Event, outcome: &mut Outcome) -> bool {
        use Event::{AddDir, Cd, Clear, Compact, Reload, ReloadPlugins};
        let (claude, trace) = (self.workspace.to_context(context), &mut outcome.rules);
        match event {
            Event::Look => {}
            Reload | ReloadPlugins | Cd { .. } | AddDir { .. } | Clear | Compact
                if context.options.disable_slash_commands && context.is_enabled(NO_SLASH_BUILT_IN) =>
            {
                trace.record(NO_SLASH_BUILT_IN);
            }
            Event::Read { .. } | Event::Write { .. } | Event::Search { .. } | Event::Mention { .. } => {
                let Some(file) = discovery::nested::find_accessed_file(claude, event, trace) else { return false };
                self.instructions.handle_file_access(claude, file, event);
                return self.load_skills_for_file(context, file, true, trace);
            }
            Event::Changed { paths } => return self.handle_file_changes(context, paths, trace),
            Reload if context.is_enabled(LIVE_RELOAD) => {
                trace.record(LIVE_RELOAD);
                self.reload_skills(context, trace);
                return true;
            }
            ReloadPlugins if context.is_enabled(LIVE_RELOAD_PLUGINS) => {
                trace.record(LIVE_RELOAD_PLUGINS);
                self.reload_plugins(context, InstallState::Fetched);
                return true;
            }
            Reload | ReloadPlugins => {}
            Cd { path } => return self.change_directory(context, AbsolutePath::new(path), trace),
            AddDir { path } => return self.add_directory(context, AbsolutePath::new(path), trace),
            Clear => self.clear_conversation(context, trace),
            Compact => self.compact_conversation(context, trace),
            Event::Restart => {
                let install_state = self.workspace.install_state.max(InstallState::Recorded);
                *self = Self::start(context, install_state, Some(std::mem::take(&mut self.usage)));
            }
            Event::Turn { text, call, shell } => {
                if !self.grants.is_empty() && context.is_enabled(TOOLS_ONE_TURN) {
                    trace.record(TOOLS_ONE_TURN);
                    self.grants = ToolGrants::default();
                }
                let has_llm_turn = self.resolve_invocation(context, text, call.as_ref(), outcome);
                let claude = self.workspace.to_context(context);
                outcome.shell_allowed =
                    shell.as_ref().map(|line| has_llm_turn && self.grants.permits_line(claude, line, &[]));
            }
            Event::Delegate { agent } => {
                let found =
                    subagents::resolve_subagent_names(&context, &self.subagents.skills).find(|(name, _)| name == agent);
                outcome.invocations = found
                    .map_or_else(Vec::new, |(_, agent)| subagents::start_subagent(claude, &self.table, agent, trace));
            }
        }
        false
    }

    /// Rereads the settings and everything that they decide.
    fn reload_plugins(&mut self, context: Context, install_state: InstallState) {
        (self.workspace.has_reloaded_plugins, self.workspace.has_registered_marketplaces) = (true, true);
        self.workspace.install_state = self.workspace.install_state.max(install_state);
        self.workspace.read_settings(context);
        self.plugins = Arc::new(Plugins::resolve_all(self.workspace.to_context(context)));
        self.discover_skills(context);
        self.discover_subagents(context);
    }

    /// Adds the plugins of the marketplaces that were not available at startup. Returns whether there may be any.
    fn register_marketplaces(&mut self, context: Context) -> bool {
        let is_first_time = !std::mem::replace(&mut self.workspace.has_registered_marketplaces, true);
        let has_plugins = is_first_time && self.plugins.has_deferred_marketplace;
        if has_plugins {
            self.plugins = Arc::new(Plugins::resolve_all(self.workspace.to_context(context)));
        }
        has_plugins
    }

    /// Brings the names and the listing up to date after the loaded skills changed.
    fn refresh_names_and_listing(&mut self, context: Context) -> RuleTrace {
        self.stale_menu = None;
        if self.register_marketplaces(context) {
            self.discover_skills(context);
        }
        let subagent_rule = LIFE_CLEAR_AGENTS.when(std::mem::take(&mut self.has_stale_subagents));
        if subagent_rule.is_some() {
            self.discover_subagents(context);
        }
        self.resolve_names(context);
        self.build_listing(context) + subagent_rule
    }

    /// Tells the LLM which subagents have appeared and gone. One that stays keeps its first description.
    fn announce_subagents(&mut self, rules: &ActiveRules) {
        let mut announced: FxHashMap<_, _> = self.conversation.subagents.drain(..).collect();
        let current = subagents::resolve_subagent_names(rules, &self.subagents.skills);
        let get_announced = |(name, agent): (&str, &Arc<SkillDefinition>)| {
            announced.remove_entry(name).unwrap_or_else(|| (name.to_owned(), agent.clone()))
        };
        self.conversation.subagents.extend(current.map(get_announced));
    }

    /// The table in which typed names are looked up.
    fn get_menu_table(&self) -> &Arc<SkillTable> {
        self.stale_menu.as_ref().unwrap_or(&self.table)
    }
}

impl Resolver for ClaudeCodeResolver {
    fn handle_event(&mut self, context: Context, event: &Event) -> Outcome {
        let mut outcome = Outcome::default();
        self.usage.now += 1;
        if self.apply_event(context, event, &mut outcome) {
            // Before the client could send only what changed, these commands sent the whole listing again.
            if matches!(event, Event::Reload | Event::Cd { .. } | Event::AddDir { .. })
                && !context.is_enabled(LIFE_ANNOUNCE)
            {
                self.history.sent_entries.clear();
            }
            outcome.rules += self.refresh_names_and_listing(context);
        }
        self.announce_subagents(&context);
        outcome
    }

    fn list_skills(&self) -> Vec<&ResolvedSkill> {
        self.table.entries.iter().map(|entry| &entry.skill).collect()
    }

    fn build_menu(&self, rules: &ActiveRules) -> Vec<MenuItem<'_>> {
        self.get_menu_table().build_menu(rules)
    }

    fn build_view(&self, context: Context) -> SessionView<'_> {
        self.describe_session(self.workspace.to_context(context))
    }

    fn conversation(&self) -> &Conversation {
        &self.conversation
    }

    fn instructions(&self) -> &[InstructionFile] {
        &self.instructions.files
    }

    fn working_directory(&self) -> Option<&AbsolutePath> {
        Some(&self.workspace.cwd)
    }

    fn format_description<'t>(&self, rules: &ActiveRules, description: &'t str) -> Cow<'t, str> {
        listing::entries::clean_description(rules, description, &mut RuleTrace::default())
    }

    fn find_watch_rule(&self, context: Context, origin: &Origin) -> Option<RuleId> {
        events::watcher::get_watch_rule(&context, origin).and_then(|(rule, is_watched)| rule.when(is_watched))
    }

    fn list_unread_nested_files(&self, context: Context, directory: &AbsolutePath) -> Vec<SkippedFile> {
        let discoveries = [&*self.discovery, &self.dynamic.discovery];
        self.dynamic.search.list_unread_files(self.workspace.to_context(context), directory, discoveries)
    }
}
