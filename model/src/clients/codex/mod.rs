//! OpenAI's Codex. No skill shadows another, the user mentions one as `$name`, and the LLM has no skill tool.

mod budget;
mod discovery;
mod frontmatter;
mod instructions;
mod invocation;
mod llm;
mod manifest;
mod plugins;
mod settings;
mod validation;
mod visibility;

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashSet;

use self::invocation::NameIndex;
use self::llm::Llm;
use self::plugins::Plugins;
use self::settings::Settings;
use super::Client;
use crate::discovery::{DisabledRoot, Discovery};
use crate::resolution::listing::sort_by_name;
use crate::resolution::precedence::shadow_duplicate_names;
use crate::resolution::reachability::{Access, classify_skills};
use crate::resolver::{ClientDescription, Context, Resolver};
use crate::rules::{ActiveRules, Release, ReleaseRange, RuleId, RuleTrace, rules};
use crate::types::{
    ConfigIssue, Conversation, DefinitionKind, Event, InstructionFile, ListingEntry, Origin, Outcome, ResolvedSkill,
    Scope, SessionView, SkipReason,
};

const SKILLS_PAGE: &str = "https://learn.chatgpt.com/docs/build-skills";
const CONFIG_PAGE: &str = "https://developers.openai.com/codex/config-reference";
const PLUGINS_PAGE: &str = "https://developers.openai.com/codex/plugins/build";

pub(super) static CLIENT: LazyLock<Client> = LazyLock::new(|| {
    let rules = [
        discovery::RULES,
        frontmatter::RULES,
        settings::RULES,
        validation::RULES,
        plugins::RULES,
        manifest::RULES,
        visibility::RULES,
        RULES,
        llm::RULES,
        budget::RULES,
        invocation::RULES,
        instructions::RULES,
    ];
    let client = Client::new(("codex", "Codex"), Release(0, 182, 0), &rules, Codex::start, describe_client);
    Client { oldest: Release(0, 177, 4), ..client }
});

rules! {
    NAME_DUPLICATES = Documented("name-duplicates", SKILLS_PAGE,
        "Skills that share a `name` are all in the menu and the listing. None shadows another.");
    LIST_ORDER = Observed("list-order", SKILLS_PAGE,
        "The listing has the bundled skills first, then those of `/etc/codex/skills`, the project, and the user \
         with the plugins, each group sorted by name.");
    LIST_DESCRIPTIONS = Documented("list-descriptions", SKILLS_PAGE,
        "The LLM is sent each skill's name, description and path.")
        .with_deviation(ReleaseRange::ALL, "No description is sent unless `features.omit_skill_descriptions` is false.");
    LIST_CLIP = Observed("list-clip", SKILLS_PAGE,
        "The listing truncates a description to 1,024 characters, of which the last three are dots.");
    LIVE_WATCH = Documented("live-watch", SKILLS_PAGE,
        "A change under a skills directory, even a new one, is detected without a restart.");
    LIVE_RELOAD = Observed("live-reload", SKILLS_PAGE, "`skills/list` with `forceReload` reads every root again.");
    LIVE_RELOAD_PLUGINS = Observed("live-reload-plugins", PLUGINS_PAGE,
        "A reload also finds the plugins and skills directories that are new in `~/.codex/plugins/cache`.");
    LIVE_RELIST = Observed("live-relist", SKILLS_PAGE,
        "After skills are read again, a complete new listing replaces the one that the LLM had.");
}

/// Settings that give the listing another format, which is not modelled.
const LAYOUT_SETTINGS: [[&str; 2]; 4] = [
    ["skills", "catalog_layout"],
    ["features", "compress_skill_paths"],
    ["features", "pathless_host_skills"],
    ["features", "skill_catalog_deltas"],
];
const MAX_DESCRIPTION_LENGTH: usize = 1024;

#[derive(Clone, Debug, Default)]
struct Codex {
    /// Read once, at the start.
    settings: Settings,
    llm: Llm,
    plugins: Plugins,
    instructions: Vec<InstructionFile>,
    instruction_rules: RuleTrace,
    discovery: Discovery,
    /// In the order of the listing.
    skills: Vec<ResolvedSkill>,
    visibility_issues: Vec<ConfigIssue>,
    conversation: Conversation,
}

impl Codex {
    fn start(context: Context) -> Self {
        let settings = Settings::read(context);
        let (llm, plugins) = (llm::select_llm(context, &settings), Plugins::read(context, &settings));
        let mut codex = Self { settings, llm, plugins, ..Self::default() };
        codex.discovery = codex.discover_skills(context);
        if codex.settings.startup_error.is_none() {
            (codex.instructions, codex.instruction_rules) = instructions::read_instructions(context, &codex.settings);
            codex.skills = codex.resolve_names(context);
            codex.conversation.listing = codex.build_listing(context);
        }
        codex
    }

    fn discover_skills(&self, context: Context) -> Discovery {
        let mut discovery = Discovery::default();
        for origin in discovery::list_roots(context, &self.settings, &self.plugins.roots) {
            let Some((setting, rule)) = &self.settings.startup_error else {
                discovery::load_root(context, origin, &mut discovery);
                continue;
            };
            let reason = SkipReason::SourceDisabled("Codex does not start, because its settings are invalid");
            let setting = Some(Arc::new(setting.clone()));
            discovery.disabled_roots.push(DisabledRoot { origin, reason, rules: (*rule).into(), setting });
        }
        discovery.disabled_roots.extend_from_slice(&self.plugins.copies);
        discovery::skip_replaced_commands(&mut discovery);
        if context.is_enabled(discovery::LINK_ONCE) {
            discovery.deduplicate_by_canonical_path(0, discovery::LINK_ONCE);
        }
        discovery::load_custom_prompts(context, &self.settings, &mut discovery);
        discovery
    }

    fn resolve_names(&mut self, context: Context) -> Vec<ResolvedSkill> {
        let key_path = ["skills", "bundled", "enabled"];
        let bundled_skills =
            match self.settings.find_disabling_setting(context, &key_path, visibility::CONFIG_BUNDLED_OFF) {
                Some((_, rules)) => {
                    self.discovery.rules += rules;
                    Vec::new()
                }
                None => context.list_bundled_skills(discovery::BUNDLED_SKILLS, true, discovery::LOC_BUNDLED),
            };
        let mut skills: Vec<_> = bundled_skills.iter().chain(&self.discovery.skills).map(ResolvedSkill::new).collect();
        self.visibility_issues = visibility::restrict_skills(context, &self.settings, &mut skills);

        let mut names = FxHashSet::default();
        for ResolvedSkill { name, rules, .. } in &mut skills {
            *rules += NAME_DUPLICATES.when(!names.insert(name.as_str()));
        }
        if context.is_mutated(NAME_DUPLICATES) {
            shadow_duplicate_names(&mut skills, |_, _| RuleTrace::default());
        }
        if context.is_enabled(LIST_ORDER) {
            let get_rank = |skill: &ResolvedSkill| match skill.origin().scope {
                Scope::Bundled => 0,
                Scope::Enterprise => 1,
                Scope::Project => 2,
                _ => 3,
            };
            skills.sort_by_key(get_rank);
            let groups = skills.chunk_by_mut(|left, right| get_rank(left) == get_rank(right));
            groups.for_each(|group| sort_by_name(group, LIST_ORDER));
        }
        skills
    }

    fn build_listing(&self, context: Context) -> Vec<ListingEntry> {
        let sends_descriptions = context.follows_docs(LIST_DESCRIPTIONS)
            || context.is_deviating(LIST_DESCRIPTIONS)
                && self.settings.get_value(&["features", "omit_skill_descriptions"]) == false;
        let build_entry = |skill: &ResolvedSkill| {
            let (mut entry, description) = (ListingEntry::from_name(skill), &skill.definition.frontmatter.description);
            if !sends_descriptions {
                entry.rules += LIST_DESCRIPTIONS;
            } else if context.is_enabled(LIST_CLIP) && description.chars().count() > MAX_DESCRIPTION_LENGTH {
                entry.description =
                    Some(description.chars().take(MAX_DESCRIPTION_LENGTH - 3).chain(['.'; 3]).collect());
                entry.rules += LIST_CLIP;
            } else {
                entry.description = Some(description.clone());
            }
            entry
        };
        let entries = self.skills.iter().filter(|skill| skill.is_listed).map(build_entry).collect();
        budget::shorten_listing(context, &self.settings, &self.llm, &self.discovery.roots, entries)
    }

    fn resolve_invocation(&mut self, context: Context, message: &str, outcome: &mut Outcome) {
        let (skills, arguments) = NameIndex::new(&self.skills).resolve_message(context, message, &mut outcome.rules);
        for skill in skills.into_iter().filter(|skill| skill.definition.bundled.is_none()) {
            let Some(body) = invocation::render_body(context, &skill.definition, arguments, &mut outcome.rules) else {
                break;
            };
            self.conversation.send_body(&skill.name, &skill.definition, body.into(), outcome);
        }
    }

    fn reload_skills(&mut self, context: Context, rule: RuleId, trace: &mut RuleTrace) {
        self.discovery = self.discover_skills(context);
        self.skills = self.resolve_names(context);
        *trace += rule + invocation::RUN_MENTION.when(!self.conversation.bodies.is_empty());
        *trace += LIVE_RELIST.when(!self.conversation.listing.is_empty());
        if context.is_enabled(LIVE_RELIST) {
            self.conversation.listing = self.build_listing(context);
        }
    }

    fn list_assumptions(&self) -> Vec<String> {
        let Llm { name, window_tokens, is_default, is_window_unknown, .. } = &self.llm;
        let mut assumptions = Vec::new();
        if *is_default {
            assumptions.push(format!("No setting selects an LLM, so the budget is that of Codex's default, {name}, with a context window of {window_tokens} tokens. An account may have another default."));
        } else if *is_window_unknown {
            assumptions.push(format!(
                "The LLM {name} is not in Codex's catalog, so its context window counts as {window_tokens} tokens."
            ));
        }
        if self.plugins.depends_on_account {
            assumptions.push(
                "No ChatGPT account is signed in. With one, the server decides which curated plugins load.".to_owned(),
            );
        }
        let is_set = |key_path: &&[&str; 2]| {
            let value = self.settings.get_value(*key_path);
            value == true || value.is_string() && value != "legacy"
        };
        let describe = |[table, key]: &[&str; 2]| {
            format!("`{table}.{key}` is not modelled, so the listing is shown in its default format.")
        };
        assumptions.extend(LAYOUT_SETTINGS.iter().filter(is_set).map(describe));
        assumptions
    }
}

impl Resolver for Codex {
    fn handle_event(&mut self, context: Context, event: &Event) -> Outcome {
        let mut outcome = Outcome::default();
        match event {
            Event::Restart => *self = Self::start(context),
            _ if self.settings.startup_error.is_some() => {}
            Event::Turn { text, .. } => self.resolve_invocation(context, text, &mut outcome),
            Event::Changed { paths } if context.is_enabled(LIVE_WATCH) => {
                if self.discovery.is_affected_by(
                    context.fs,
                    &discovery::list_roots(context, &self.settings, &[]),
                    paths,
                ) {
                    self.reload_skills(context, LIVE_WATCH, &mut outcome.rules);
                }
            }
            Event::Reload if context.is_enabled(LIVE_RELOAD) => {
                if context.is_enabled(LIVE_RELOAD_PLUGINS) {
                    self.plugins = Plugins::read(context, &self.settings);
                    outcome.rules += LIVE_RELOAD_PLUGINS.when(!self.plugins.copies.is_empty());
                }
                self.reload_skills(context, LIVE_RELOAD, &mut outcome.rules);
            }
            _ => {}
        }
        outcome
    }

    fn list_skills(&self) -> Vec<&ResolvedSkill> {
        self.skills.iter().collect()
    }

    fn build_view(&self, context: Context) -> SessionView<'_> {
        let name_index = NameIndex::new(&self.skills);
        let mut view = classify_skills(self.skills.iter(), &self.conversation.listing, |_, skill| {
            let mut rules = RuleTrace::default();
            let is_typable =
                skill.is_user_invocable && name_index.find_skill(context, &skill.name, &mut rules).is_some();
            let typed_names = Vec::from_iter(is_typable.then_some(skill.name.as_str()));
            let is_in_menu = skill.is_user_invocable && skill.definition.bundled.is_none();
            Access { typed_names, is_otherwise_reachable: is_in_menu || skill.is_model_invocable, rules }
        });
        discovery::extend_view(context, &self.settings, &self.discovery, &mut view);
        view.settings_files = &self.settings.files;
        view.budget = Some(budget::get_budget(context, &self.settings, &self.llm).0);
        view.config_issues = [&self.settings.issues[..], &self.plugins.issues, &self.visibility_issues].concat();
        view.assumptions = self.list_assumptions();
        view.rules += &self.llm.rules;
        self.settings.files.iter().for_each(|file| view.rules += file.rule);
        view.rules +=
            view.config_issues.iter().fold(self.instruction_rules.clone(), |rules, issue| rules + &issue.rules);
        view
    }

    fn conversation(&self) -> &Conversation {
        &self.conversation
    }

    fn instructions(&self) -> &[InstructionFile] {
        &self.instructions
    }

    fn find_watch_rule(&self, context: Context, origin: &Origin) -> Option<RuleId> {
        context.filter_rule(LIVE_WATCH, origin.kind == DefinitionKind::Skill)
    }
}

fn describe_client(_rules: &ActiveRules) -> ClientDescription {
    ClientDescription {
        sigil: Some("$"),
        variables: &[settings::HOME_VARIABLE],
        launch_options: &["env", "llm", "untrusted"],
        frontmatter_keys: &["name", "description", "metadata"],
        project_roots: discovery::PROJECT_ROOTS.into(),
        unsupported_project_roots: vec![discovery::CLAUDE_ROOT],
        follows_directory_symlinks: true,
        scans_inside_skills: true,
        keeps_duplicate_names: true,
        reload_rule: Some(LIVE_RELOAD),
        ..ClientDescription::default()
    }
}
