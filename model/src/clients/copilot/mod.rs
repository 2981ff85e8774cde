//! GitHub Copilot CLI, as its terminal interface behaves. The first skill of a name wins, and nothing is watched.

mod discovery;
mod frontmatter;
mod invocation;
mod listing;
mod manifest;
mod names;
mod plugins;
mod settings;

use std::sync::LazyLock;

use self::invocation::NameIndex;
use self::plugins::DiscoveredPlugin;
use self::settings::Settings;
use super::Client;
use crate::discovery::Discovery;
use crate::fs::{AbsolutePath, AbsolutePathBuf};
use crate::resolution::precedence::{apply_invocation_flags, restrict_by_setting, shadow_duplicate_names};
use crate::resolution::reachability::{Access, classify_skills};
use crate::resolver::{ClientDescription, Context, Resolver};
use crate::rules::{ActiveRules, Release, RuleTrace, rules};
use crate::types::{
    Call, Conversation, DefinitionKind, Event, ListingEntry, MenuItem, Outcome, ResolvedSkill, Scope, SessionView,
    Visibility,
};

const REFERENCE: &str = "https://docs.github.com/en/copilot/reference/copilot-cli-reference/cli-command-reference";
const CONFIG_REFERENCE: &str =
    "https://docs.github.com/en/copilot/reference/copilot-cli-reference/cli-config-dir-reference";
const PLUGIN_REFERENCE: &str =
    "https://docs.github.com/en/copilot/reference/copilot-cli-reference/cli-plugin-reference";
const GUIDE: &str = "https://docs.github.com/en/copilot/how-tos/copilot-cli/customize-copilot/add-skills";
const CHANGELOG: &str = "https://github.com/github/copilot-cli/blob/main/changelog.md";

pub(super) static CLIENT: LazyLock<Client> = LazyLock::new(|| {
    let rules = [
        discovery::RULES,
        plugins::RULES,
        manifest::RULES,
        frontmatter::RULES,
        names::RULES,
        settings::RULES,
        listing::RULES,
        invocation::RULES,
        RULES,
    ];
    Client::new(("copilot", "Copilot CLI"), Release(1, 0, 102), &rules, Copilot::start, describe_client)
});

rules! {
    ORDER_FIRST_WINS = Documented("order-first-wins", REFERENCE,
        "Of the skills that share a name, the first in order of precedence shadows the others.");
    FLAG_MODEL = Documented("flag-model", REFERENCE, "`disable-model-invocation: true` hides a skill from the LLM.");
    FLAG_USER = Documented("flag-user", REFERENCE, "`user-invocable: false` hides a skill from the user.");
    FLAG_USER_COMMANDS = Observed("flag-user-commands", REFERENCE, "`user-invocable` has no effect in a command file.");
    LIVE_NO_WATCH = Documented("live-no-watch", GUIDE, "A skill that is added during a session is not detected.");
    LIVE_RELOAD = Documented("live-reload", GUIDE, "`/skills reload` reads every root again.");
    LIVE_RELIST = Observed("live-relist", GUIDE,
        "After skills are read again, a complete new listing replaces the one that the LLM had.");
    LIVE_CLEAR = Observed("live-clear", GUIDE, "`/clear` reads every root again.");
    LIVE_CLEAR_ADDED = Observed("live-clear-added", GUIDE, "`/clear` removes the directories that `/add-dir` added.");
    LIVE_CWD = Observed("live-cwd", GUIDE, "`/cwd` replaces the old working directory's skills with the new one's.");
    LIVE_CWD_DISABLED = Observed("live-cwd-disabled", GUIDE,
        "After `/cwd`, the `disabledSkills` of the old repository still apply.");
    LIVE_ADD_DIR = Observed("live-add-dir", GUIDE, "`/add-dir` loads the directory's skills immediately.");
    LIVE_ADD_DIR_AGAIN = Observed("live-add-dir-again", GUIDE,
        "`/add-dir` with a known directory has no effect, except that the first one after `/skills reload` or `/cwd` \
         reads every root again.");
}

#[derive(Clone, Debug, Default)]
struct Copilot {
    cwd: AbsolutePathBuf,
    added_directories: Vec<String>,
    /// The next `/add-dir` reads every root again, even for a known directory.
    is_rescan_due: bool,
    settings: Settings,
    /// The plugins of `--plugin-dir`, and those of the settings.
    flag_plugins: Vec<DiscoveredPlugin>,
    plugins: Vec<DiscoveredPlugin>,
    discovery: Discovery,
    /// In the order of the listing, with the shadowed skills last.
    skills: Vec<ResolvedSkill>,
    conversation: Conversation,
}

impl Copilot {
    fn start(context: Context) -> Self {
        let cwd = context.environment.start_directory().to_owned();
        let mut copilot = Self { cwd, added_directories: context.options.add_dirs.clone(), ..Self::default() };
        copilot.read_settings(context);
        copilot.load_skills(context, &mut RuleTrace::default());
        copilot
    }

    fn read_settings(&mut self, context: Context) {
        self.settings = Settings::read(context, &self.cwd);
        self.flag_plugins = plugins::list_flag_plugins(context);
        self.plugins = plugins::list_configured_plugins(context, &mut self.settings);
    }

    fn load_skills(&mut self, context: Context, trace: &mut RuleTrace) {
        self.discovery = self.discover_skills(context);
        self.skills = self.resolve_names(context);
        *trace += LIVE_RELIST.when(!self.conversation.listing.is_empty());
        if self.conversation.listing.is_empty() || context.is_enabled(LIVE_RELIST) {
            self.conversation.listing = self.build_listing(context);
        }
    }

    fn resolve_names(&self, context: Context) -> Vec<ResolvedSkill> {
        let bundled_skills = context.list_bundled_skills(discovery::BUNDLED_SKILLS, false, discovery::LOC_BUNDLED);
        let mut skills: Vec<_> = self.discovery.skills.iter().chain(&bundled_skills).map(ResolvedSkill::new).collect();
        discovery::sort_by_precedence(context, &mut skills);
        if context.is_enabled(ORDER_FIRST_WINS) {
            shadow_duplicate_names(&mut skills, |winner, shadowed| {
                discovery::explain_conflict(context, winner, shadowed)
                    + ORDER_FIRST_WINS.when(shadowed.scope != Scope::Bundled)
            });
        }
        names::assign_plugin_names(context, &mut skills);
        for skill in &mut skills {
            let find_entry = |name: &String| self.settings.disabled_skills.get(name);
            if let Some((location, rules)) =
                find_entry(&skill.definition.base_name).or_else(|| find_entry(&names::qualify_name(skill)?))
            {
                restrict_by_setting(skill, Visibility::Off, location, rules);
            }
            let ignores_user_flag =
                context.filter_rule(FLAG_USER_COMMANDS, skill.origin().kind == DefinitionKind::Command);
            skill.rules += ignores_user_flag.filter(|_| skill.definition.frontmatter.disables_user);
            let user_rule = context.filter_rule(FLAG_USER, ignores_user_flag.is_none());
            apply_invocation_flags(skill, context.filter_rule(FLAG_MODEL, true), user_rule);
        }
        self.sort_for_listing(context, &mut skills);
        skills
    }

    fn build_listing(&self, context: Context) -> Vec<ListingEntry> {
        let listed_skills = self.skills.iter().filter(|skill| skill.is_listed);
        listing::shorten_listing(context, listed_skills.map(|skill| listing::build_entry(context, skill)).collect())
    }

    fn resolve_invocation(&mut self, context: Context, message: &str, call: Option<&Call>, outcome: &mut Outcome) {
        let user_index = NameIndex::new(&context, &self.skills);
        let (typed_skills, arguments) = user_index.resolve_message(context, message, &mut outcome.rules);
        let mut send_skill = |skill: &ResolvedSkill, arguments, outcome: &mut Outcome| {
            if skill.definition.bundled.is_some() {
                return true;
            }
            let body = invocation::render_body(context, &skill.definition, arguments, &mut outcome.rules);
            body.map(|body| self.conversation.send_body(&skill.name, &skill.definition, body.into(), outcome)).is_some()
        };
        // A slash command that runs no skill does not reach the LLM.
        let reaches_llm = (!typed_skills.is_empty() || !message.starts_with('/'))
            && typed_skills.into_iter().all(|skill| send_skill(skill, Some(arguments), outcome));
        if let Some(call) = call.filter(|_| reaches_llm)
            && let Some(skill) = invocation::resolve_call(context, &self.skills, call, &mut outcome.rules)
        {
            send_skill(skill, None, outcome);
        }
    }

    fn change_directory(&mut self, context: Context, path: &AbsolutePath, trace: &mut RuleTrace) {
        self.cwd = context.fs.canonicalize(path).unwrap_or_else(|| path.to_owned());
        let old_entries = std::mem::take(&mut self.settings.disabled_skills);
        self.read_settings(context);
        for (name, entry) in old_entries.into_iter().filter(|_| context.is_enabled(LIVE_CWD_DISABLED)) {
            *trace += LIVE_CWD_DISABLED.when(!self.settings.disabled_skills.contains_key(&name));
            self.settings.disabled_skills.entry(name).or_insert(entry);
        }
        self.is_rescan_due = true;
        self.load_skills(context, trace);
    }

    fn add_directory(&mut self, context: Context, path: &String, trace: &mut RuleTrace) {
        let is_new = path != self.cwd.as_str() && !self.added_directories.contains(path);
        let is_rescan_due = std::mem::take(&mut self.is_rescan_due);
        if let Some(rule) =
            context.find_applicable([(LIVE_ADD_DIR, is_new), (LIVE_ADD_DIR_AGAIN, !is_new && is_rescan_due)])
        {
            *trace += rule;
            self.added_directories.extend(is_new.then(|| path.clone()));
            self.load_skills(context, trace);
        }
    }
}

impl Resolver for Copilot {
    fn handle_event(&mut self, context: Context, event: &Event) -> Outcome {
        let mut outcome = Outcome::default();
        let trace = &mut outcome.rules;
        match event {
            Event::Turn { text, call, .. } => self.resolve_invocation(context, text, call.as_ref(), &mut outcome),
            Event::Changed { .. } if context.is_mutated(LIVE_NO_WATCH) => self.load_skills(context, trace),
            Event::Changed { paths } => {
                *trace += LIVE_NO_WATCH.when(self.discovery.is_affected_by(
                    context.fs,
                    &self.list_skill_roots(context),
                    paths,
                ));
            }
            Event::Reload if context.is_enabled(LIVE_RELOAD) => {
                *trace += LIVE_RELOAD + invocation::RUN_TYPED.when(!self.conversation.bodies.is_empty());
                self.is_rescan_due = true;
                self.load_skills(context, trace);
            }
            Event::Clear if context.is_enabled(LIVE_CLEAR) => {
                *trace += LIVE_CLEAR + LIVE_CLEAR_ADDED.when(self.added_directories != context.options.add_dirs);
                if context.is_enabled(LIVE_CLEAR_ADDED) {
                    self.added_directories.clone_from(&context.options.add_dirs);
                }
                (self.conversation, self.is_rescan_due) = (Conversation::default(), false);
                self.load_skills(context, trace);
            }
            Event::Cd { path } if context.is_enabled(LIVE_CWD) => {
                *trace += LIVE_CWD;
                self.change_directory(context, AbsolutePath::new(path), trace);
            }
            Event::AddDir { path } => self.add_directory(context, path, trace),
            Event::Restart => *self = Self::start(context),
            _ => {}
        }
        outcome
    }

    fn list_skills(&self) -> Vec<&ResolvedSkill> {
        self.skills.iter().collect()
    }

    fn build_menu(&self, rules: &ActiveRules) -> Vec<MenuItem<'_>> {
        let user_index = NameIndex::new(rules, &self.skills);
        let offered_skills = self.skills.iter().filter(|skill| user_index.is_in_menu(rules, skill));
        offered_skills.map(|skill| MenuItem { name: names::get_command(skill), skill }).collect()
    }

    fn build_view(&self, context: Context) -> SessionView<'_> {
        let user_index = NameIndex::new(&context, &self.skills);
        let mut view = classify_skills(self.skills.iter(), &self.conversation.listing, |_, skill| {
            let mut rules = RuleTrace::default();
            let command = names::get_command(skill);
            let found = skill.is_user_invocable.then(|| user_index.find_typed_skill(&context, command, &mut rules));
            let is_typable = found.flatten().is_some_and(|found| std::ptr::eq(found, skill));
            let typed_names = Vec::from_iter(is_typable.then_some(command));
            Access { typed_names, is_otherwise_reachable: skill.is_primary && skill.is_model_invocable, rules }
        });
        self.add_roots_to_view(context, &mut view);
        view.settings_files = &self.settings.files;
        view.config_issues = self.settings.issues.clone();
        view.assumptions =
            [self.settings.list_assumptions(context), plugins::list_assumptions(&self.settings, &self.plugins)]
                .concat();
        view.budget = Some(listing::get_budget(context).0);
        view.rules += &self.settings.rules;
        view
    }

    fn conversation(&self) -> &Conversation {
        &self.conversation
    }

    fn working_directory(&self) -> Option<&AbsolutePath> {
        Some(&self.cwd)
    }
}

fn describe_client(_rules: &ActiveRules) -> ClientDescription {
    ClientDescription {
        sigil: Some("/"),
        variables: &[
            settings::HOME_VARIABLE,
            settings::DIRECTORIES_VARIABLE,
            plugins::DIRECTORY_ONLY_VARIABLE,
            listing::BUDGET_VARIABLE_NAME,
        ],
        launch_options: &["add-dirs", "llm", "plugin-dirs", "terminal", "untrusted"],
        frontmatter_keys: frontmatter::KEYS,
        project_roots: discovery::PROJECT_ROOTS.into(),
        follows_directory_symlinks: true,
        honors_model_flag: true,
        budget_variable: Some(listing::BUDGET_VARIABLE_NAME),
        reload_rule: Some(LIVE_RELOAD),
        ..ClientDescription::default()
    }
}
