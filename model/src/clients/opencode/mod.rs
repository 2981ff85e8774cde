//! OpenCode 1, and in `v2` OpenCode 2, which shares its parsers for settings and Markdown files.

/// The URL of a section of the official page on skills.
macro_rules! section {
    ($anchor:literal) => {
        concat!("https://opencode.ai/docs/skills/#", $anchor)
    };
}

mod agents;
mod discovery;
mod frontmatter;
mod invocation;
mod permissions;
mod settings;
mod v2;
mod validation;

use std::sync::LazyLock;

use permissions::Permission;
use rustc_hash::FxHashSet;
use settings::Settings;

use super::Client;
use crate::discovery::{Discovery, read_body};
use crate::fs::AbsolutePath;
use crate::resolution::arguments::split_command;
use crate::resolution::listing::list_with_descriptions;
use crate::resolution::precedence::shadow_duplicate_names;
use crate::resolution::reachability::{Access, classify_skills};
use crate::resolver::{ClientDescription, Context, Resolver};
use crate::rules::{ActiveRules, Release, RuleTrace, rules};
use crate::types::text::trim_js;
use crate::types::{
    Call, Conversation, Event, FrontmatterError, Origin, Outcome, ResolvedSkill, Scope, SessionView, SkillDefinition,
};

const LOCATIONS: &str = section!("place-files");
const DISCOVERY: &str = section!("understand-discovery");
const TROUBLESHOOTING: &str = section!("troubleshoot-loading");
const PERMISSIONS: &str = section!("configure-permissions");
const CONFIG_PAGE: &str = "https://opencode.ai/docs/config/";
const OLDEST: Release = Release(1, 19, 5);
const SECOND_MAJOR: Release = Release(2, 0, 0);
const SIGIL: &str = "/";

rules! {
    BUNDLED_SKILL = Observed("loc-bundled", LOCATIONS,
        "The skill `customize-opencode` ships with the client, and any file with that name shadows it.").before(SECOND_MAJOR);
    ONE_PER_NAME = Observed("name-one-copy", TROUBLESHOOTING, "Of the skills that share a name, only one is available.").before(SECOND_MAJOR);
    ANY_WINNER = Unspecified("name-any-winner", TROUBLESHOOTING,
        "A race in each scan decides which of the skills that share a name is available, whatever their directories.").before(SECOND_MAJOR);
    NO_NESTED_SKILLS = Observed("walk-not-down", DISCOVERY, "Reading a file below the working directory loads no skills.").before(SECOND_MAJOR);
    NO_WATCHER = Observed("life-no-watcher", DISCOVERY, "A running session does not notice file changes, even to a body.").before(SECOND_MAJOR);
    RELOAD = Observed("life-reload", DISCOVERY,
        "Disposing of the server's instance reads the skills and the project's settings again.").before(SECOND_MAJOR);
    REPAIRS_ONCE = Observed("life-repairs-once", DISCOVERY,
        "A skill whose YAML was repaired is lost at the next reload, unless its text has changed.").before(SECOND_MAJOR);
}

pub(super) static CLIENT: LazyLock<Client> = LazyLock::new(|| {
    let rules = [
        discovery::RULES,
        frontmatter::RULES,
        settings::RULES,
        validation::RULES,
        agents::RULES,
        permissions::RULES,
        invocation::RULES,
        RULES,
    ];
    let rules = [&rules[..], &v2::ALL_RULES].concat();
    let client = Client::new(("opencode", "OpenCode"), Release(1, 19, 6), &rules, OpenCode::start, describe_client);
    let start = |context: Context| -> Box<dyn Resolver> {
        if context.release < SECOND_MAJOR {
            Box::new(OpenCode::start(context))
        } else {
            Box::new(v2::OpenCode2::start(context))
        }
    };
    Client { oldest: OLDEST, next_major: Some(Release(2, 2, 5)), start: Box::new(start), ..client }
});

fn describe_client(rules: &ActiveRules) -> ClientDescription {
    if rules.release >= SECOND_MAJOR {
        return v2::describe_client();
    }
    ClientDescription {
        sigil: Some(SIGIL),
        variables: &[
            "OPENCODE_CONFIG",
            "OPENCODE_CONFIG_CONTENT",
            "OPENCODE_CONFIG_DIR",
            "OPENCODE_DISABLE_CLAUDE_CODE",
            "OPENCODE_DISABLE_CLAUDE_CODE_SKILLS",
            "OPENCODE_DISABLE_EXTERNAL_SKILLS",
            "OPENCODE_DISABLE_PROJECT_CONFIG",
            "OPENCODE_PERMISSION",
            "XDG_CONFIG_HOME",
        ],
        launch_options: &["env"],
        frontmatter_keys: &["name", "description", "license", "compatibility", "metadata"],
        project_roots: discovery::PROJECT_ROOTS.into(),
        project_settings_files: &settings::FILE_NAMES,
        follows_directory_symlinks: true,
        scans_inside_skills: true,
        reload_rule: Some(RELOAD),
        ..ClientDescription::default()
    }
}

#[derive(Clone, Debug, Default)]
struct OpenCode {
    /// Read once, at the start.
    user_settings: Option<Settings>,
    settings: Settings,
    permissions: Vec<Permission>,
    discovery: Discovery,
    skills: Vec<ResolvedSkill>,
    /// The names of the skills that a built-in or custom command keeps from being typed.
    shadowed_commands: FxHashSet<String>,
    /// Each text whose YAML an earlier scan of this process repaired.
    repaired_texts: FxHashSet<RepairedText>,
    conversation: Conversation,
}

/// A skill's YAML error, name, description and body.
type RepairedText = (String, String, String, Option<String>);

fn get_repaired_text(skill: &SkillDefinition) -> Option<RepairedText> {
    let issue = skill.frontmatter.issue.as_ref().filter(|issue| issue.is_repaired)?;
    Some((issue.error.to_string(), skill.base_name.clone(), skill.frontmatter.description.clone(), skill.body.clone()))
}

impl OpenCode {
    fn start(context: Context) -> Self {
        let mut resolver = Self::default();
        resolver.load_instance(context, context.environment.start_directory());
        resolver
    }

    fn load_instance(&mut self, context: Context, directory: &AbsolutePath) {
        let locations = discovery::Locations::new(context, directory);
        self.user_settings.take_if(|_| !context.is_enabled(settings::USER_CACHED));
        let user_settings = self.user_settings.get_or_insert_with(|| Settings::read_user_files(context, &locations));
        self.settings = user_settings.clone().with_other_sources(context, &locations);
        self.permissions = permissions::list_permissions(context, &mut self.settings);
        self.discover_skills(context, &locations);
        self.resolve_names(context, &locations);
        self.build_listing();
    }

    fn discover_skills(&mut self, context: Context, locations: &discovery::Locations) {
        if context.is_enabled(REPAIRS_ONCE) {
            self.repaired_texts.extend(self.discovery.skills.iter().filter_map(|skill| get_repaired_text(skill)));
        }
        self.discovery =
            discovery::load_roots(context, &self.settings, locations.list_skill_roots(context, &self.settings));
        self.discovery.skip_skills(0, |skill| {
            let is_repeated = self.repaired_texts.contains(&get_repaired_text(skill)?);
            is_repeated.then(|| (FrontmatterError::RepairNotRepeated.into(), REPAIRS_ONCE))
        });
    }

    fn resolve_names(&mut self, context: Context, locations: &discovery::Locations) {
        // The client has no listing budget, so the width of the description does not matter.
        let bundled_skills = context.list_bundled_skills(&[("customize-opencode", Some(0))], true, BUNDLED_SKILL);
        let bundled_skills = bundled_skills.iter().filter(|_| self.settings.startup_error.is_none());
        self.skills = self.discovery.skills.iter().chain(bundled_skills).map(ResolvedSkill::new).collect();
        for skill in &mut self.skills {
            permissions::apply_permissions(&context, &self.permissions, skill);
            frontmatter::apply_visibility(&context, skill);
        }
        if context.is_enabled(ONE_PER_NAME) {
            shadow_duplicate_names(&mut self.skills, |_, shadowed| match shadowed.scope {
                Scope::Bundled => BUNDLED_SKILL.into(),
                _ => ANY_WINNER + ONE_PER_NAME,
            });
        }
        self.shadowed_commands =
            invocation::find_shadowed_commands(context, locations, &self.settings, &mut self.skills);
    }

    fn build_listing(&mut self) {
        self.conversation = Conversation { listing: list_with_descriptions(&self.skills), ..Conversation::default() };
    }

    /// Runs the skill that `message` names, then the one that the LLM calls.
    fn resolve_invocation(&mut self, context: Context, message: &str, call: Option<&Call>, outcome: &mut Outcome) {
        let find_skill = |name: &str| self.skills.iter().find(|skill| skill.name == name);
        // Each skill, with the arguments to substitute in its body.
        let mut invocations = Vec::new();
        if let Some((name, arguments)) = split_command(message, SIGIL) {
            // A command that is not a skill's ends the turn.
            let Some(skill) = find_skill(name).filter(|skill| self.is_typable(&context, skill)) else { return };
            outcome.rules += &skill.rules + invocation::TYPED;
            invocations.push((skill, Some(arguments)));
        }
        if let Some(call) = call.filter(|_| context.is_enabled(invocation::CALLED)) {
            let name = trim_js(&call.name);
            let skill = find_skill(name.strip_prefix(SIGIL).unwrap_or(name));
            outcome.rules += invocation::CALLED;
            skill.inspect(|skill| outcome.rules += &skill.rules);
            let arguments = context.is_mutated(invocation::CALLED_VERBATIM).then_some(call.args.as_str());
            invocations.extend(skill.filter(|skill| skill.is_model_invocable).map(|skill| (skill, arguments)));
        }
        for (skill, arguments) in invocations.into_iter().filter(|(skill, _)| skill.definition.bundled.is_none()) {
            let body = read_body(context.fs, &skill.definition, &frontmatter::get_fence_syntax(&context));
            outcome.rules += invocation::CALLED_VERBATIM.when(arguments.is_none());
            let body = match arguments {
                Some(arguments) => {
                    let text = invocation::substitute_arguments(&context, &body, arguments, &mut outcome.rules);
                    invocation::split_shell_commands(&context, &text, &mut outcome.rules)
                }
                None => body.into_owned().into(),
            };
            self.conversation.send_body(&skill.name, &skill.definition, body, outcome);
        }
    }

    fn is_typable(&self, rules: &ActiveRules, skill: &ResolvedSkill) -> bool {
        let has_command = rules.is_enabled(invocation::TYPED) && !self.shadowed_commands.contains(&skill.name);
        has_command && skill.is_primary && skill.is_user_invocable && !skill.name.contains(' ')
    }
}

impl Resolver for OpenCode {
    fn handle_event(&mut self, context: Context, event: &Event) -> Outcome {
        let (mut outcome, cwd) = (Outcome::default(), context.environment.start_directory());
        match event {
            Event::Turn { text, call, .. } => self.resolve_invocation(context, text, call.as_ref(), &mut outcome),
            Event::Reload if context.is_enabled(RELOAD) => {
                outcome.rules += RELOAD + settings::USER_CACHED;
                self.load_instance(context, cwd);
            }
            Event::Restart => *self = Self::start(context),
            Event::Changed { .. } if context.is_enabled(NO_WATCHER) => outcome.rules += NO_WATCHER,
            Event::Changed { .. } => self.load_instance(context, cwd),
            Event::Read { path } if context.is_mutated(NO_NESTED_SKILLS) => {
                self.load_instance(context, AbsolutePath::new(path).parent().unwrap_or(cwd));
            }
            _ => {}
        }
        outcome
    }

    fn list_skills(&self) -> Vec<&ResolvedSkill> {
        self.skills.iter().collect()
    }

    fn build_view(&self, context: Context) -> SessionView<'_> {
        let mut view = classify_skills(self.skills.iter(), &self.conversation.listing, |_, skill| Access {
            typed_names: Vec::from_iter(self.is_typable(&context, skill).then_some(skill.name.as_str())),
            is_otherwise_reachable: skill.is_primary && skill.is_model_invocable,
            rules: RuleTrace::default(),
        });
        let scan = |origin: &Origin| discovery::scan_origin(context, origin, &mut Vec::new());
        self.discovery.extend_view(&mut view, context.fs, [], discovery::CITATIONS, scan);
        let locations = discovery::Locations::new(context, context.environment.start_directory());
        view.personal_roots = locations.list_personal_roots().map(|(directory, path, ..)| directory.join(path)).into();
        view.settings_files = &self.settings.files;
        view.config_issues =
            [self.settings.issues.clone(), discovery::list_path_issues(context, &self.settings)].concat();
        if self.settings.startup_error.is_none() {
            view.config_issues.extend(permissions::find_missing_targets(&self.permissions, &self.skills));
        }
        view.assumptions = list_assumptions(context, &locations, &self.settings.config.merged);
        view.rules += &self.settings.rules;
        view
    }

    fn conversation(&self) -> &Conversation {
        &self.conversation
    }
}

fn list_assumptions(context: Context, locations: &discovery::Locations, config: &serde_json::Value) -> Vec<String> {
    let project_directories = locations.project.iter().map(|(directory, _)| directory.join(".opencode"));
    let mut directories = project_directories.chain([locations.config_home.0.join("opencode")]);
    let has_plugin_files = directories
        .any(|directory| ["plugin", "plugins"].iter().any(|name| context.fs.is_directory(&directory.join(name))));
    let assumptions = [
        (
            has_plugin_files || config["plugin"].get(0).is_some(),
            "No plugin adds or hides skills. Plugins are programs, and are not run.",
        ),
        (config["skills"]["urls"].get(0).is_some(), "The servers in `skills.urls` provide no skills."),
    ];
    assumptions.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.to_owned()).collect()
}
