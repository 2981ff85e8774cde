//! OpenCode 2. A skill is identified by its path, the sources have a fixed precedence, and changes are watched.

mod discovery;
mod settings;

use std::sync::Arc;

use super::permissions::{self, Permission};
use super::settings::Settings;
use super::{SECOND_MAJOR, frontmatter};
use crate::discovery::{Discovery, read_body};
use crate::resolution::listing::list_with_descriptions;
use crate::resolution::precedence::shadow_duplicate_names;
use crate::resolution::reachability::{Access, classify_skills};
use crate::resolver::{ClientDescription, Context, Resolver};
use crate::rules::{RuleId, RuleTrace, rules};
use crate::types::{Call, Conversation, Event, Origin, Outcome, ResolvedSkill, Scope, SessionView, SkillDefinition};

const PAGE: &str = "https://opencode.ai/v2/docs/skills";
const SIGIL: &str = "@";

rules! {
    BUNDLED = Observed("v2-bundled", PAGE, "The skills `opencode`, `report` and `browser` ship with the client. `browser` is not listed.").since(SECOND_MAJOR);
    PRECEDENCE = Documented("v2-precedence", PAGE,
        "Of the skills that share an id, one loads. In increasing precedence: bundled skills, `.claude/skills`, \
         `.agents/skills`, `~/.config/opencode/skills`, `.opencode/skills` and the `skills` setting. Within each, the \
         home directory is lowest and the working directory highest.").since(SECOND_MAJOR);
    DESCRIBED_ONLY = Documented("v2-described-only", PAGE, "A skill with no `description` is not listed to the LLM.").since(SECOND_MAJOR);
    NO_AUTOINVOKE = Documented("v2-autoinvoke", PAGE,
        "A skill is not listed to the LLM if its `metadata.opencode/autoinvoke` is false, or if that is not set and \
         `disable-model-invocation` is true. The LLM can still call it.").since(SECOND_MAJOR);
    CALLED = Documented("v2-called", PAGE, "The LLM loads a skill by its id, with the `skill` tool.").since(SECOND_MAJOR);
    MENTIONED = Documented("v2-mentioned", PAGE, "`@id` in a message sends that skill's body, with no substitution.").since(SECOND_MAJOR);
    WATCHED = Observed("v2-watched", PAGE, "A change to a skill or to the settings is detected without a restart.").since(SECOND_MAJOR);
}

pub(super) const ALL_RULES: [&[RuleId]; 3] = [settings::RULES, discovery::RULES, RULES];

pub(super) fn describe_client() -> ClientDescription {
    ClientDescription {
        sigil: Some(SIGIL),
        variables: &[
            "OPENCODE_CONFIG",
            "OPENCODE_CONFIG_CONTENT",
            "OPENCODE_CONFIG_DIR",
            "OPENCODE_DISABLE_CLAUDE_CODE",
            "OPENCODE_DISABLE_CLAUDE_CODE_SKILLS",
            "OPENCODE_DISABLE_PROJECT_CONFIG",
            "XDG_CONFIG_HOME",
        ],
        launch_options: &["env"],
        frontmatter_keys: &["name", "description", "license", "compatibility", "metadata", "disable-model-invocation"],
        project_roots: discovery::PROJECT_ROOTS.into(),
        project_settings_files: &super::settings::FILE_NAMES,
        follows_directory_symlinks: true,
        honors_model_flag: true,
        ..ClientDescription::default()
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct OpenCode2 {
    settings: Settings,
    permissions: Vec<Permission>,
    discovery: Discovery,
    skills: Vec<ResolvedSkill>,
    conversation: Conversation,
}

impl OpenCode2 {
    pub fn start(context: Context) -> Self {
        let settings = settings::read_settings(context);
        let permissions = settings::list_permissions(context, &settings);
        let discovery = discovery::discover_skills(context, &settings);
        let skills = resolve_names(context, &discovery, &permissions);
        let conversation = Conversation { listing: list_with_descriptions(&skills), ..Conversation::default() };
        Self { settings, permissions, discovery, skills, conversation }
    }

    /// Runs each skill that `message` mentions, then the one that the LLM calls.
    fn resolve_invocation(&mut self, context: Context, message: &str, call: Option<&Call>, outcome: &mut Outcome) {
        let find_skill = |id: &str| self.skills.iter().find(|skill| skill.is_primary && skill.name == id);
        let mut invocations: Vec<(&ResolvedSkill, RuleId)> = Vec::new();
        for skill in message.split_whitespace().filter_map(|word| find_skill(word.strip_prefix(SIGIL)?)) {
            if !invocations.iter().any(|(earlier, _)| std::ptr::eq(*earlier, skill)) {
                invocations.push((skill, MENTIONED));
            }
        }
        let called_skill = call.and_then(|call| find_skill(&call.name)).filter(|skill| skill.is_model_invocable);
        invocations.extend(called_skill.map(|skill| (skill, CALLED)));
        for (skill, rule) in invocations {
            outcome.rules += &skill.rules + rule;
            if context.is_enabled(rule) && skill.definition.bundled.is_none() {
                let body = read_body(
                    context.fs,
                    &skill.definition,
                    &frontmatter::get_fence_syntax(&frontmatter::get_parser_rules()),
                );
                self.conversation.send_body(&skill.name, &skill.definition, body.into_owned().into(), outcome);
            }
        }
    }
}

fn resolve_names(context: Context, discovery: &Discovery, permissions: &[Permission]) -> Vec<ResolvedSkill> {
    // The client has no listing budget, so the widths of the descriptions do not matter.
    let bundled_skills =
        context.list_bundled_skills(&[("opencode", Some(0)), ("report", Some(0)), ("browser", None)], true, BUNDLED);
    let resolve_skill = |definition: &Arc<SkillDefinition>| {
        let (mut skill, fields) = (ResolvedSkill::new(definition), &definition.frontmatter);
        permissions::apply_permissions(&context, permissions, &mut skill);
        let lacks_description = !fields.has_description && definition.bundled.is_none();
        if let Some(rule) =
            context.find_applicable([(NO_AUTOINVOKE, fields.disables_model), (DESCRIBED_ONLY, lacks_description)])
        {
            skill.is_listed = false;
            skill.rules += rule;
        }
        skill
    };
    let mut skills: Vec<_> = discovery.skills.iter().chain(&bundled_skills).map(resolve_skill).collect();
    if context.is_mutated(PRECEDENCE) {
        skills.reverse();
    }
    shadow_duplicate_names(&mut skills, |_, shadowed| PRECEDENCE + BUNDLED.when(shadowed.scope == Scope::Bundled));
    skills
}

impl Resolver for OpenCode2 {
    fn handle_event(&mut self, context: Context, event: &Event) -> Outcome {
        let mut outcome = Outcome::default();
        match event {
            Event::Turn { text, call, .. } => self.resolve_invocation(context, text, call.as_ref(), &mut outcome),
            Event::Changed { .. } if context.is_enabled(WATCHED) => {
                outcome.rules += WATCHED;
                *self = Self::start(context);
            }
            Event::Reload | Event::Restart => *self = Self::start(context),
            _ => {}
        }
        outcome
    }

    fn list_skills(&self) -> Vec<&ResolvedSkill> {
        self.skills.iter().collect()
    }

    fn build_view(&self, context: Context) -> SessionView<'_> {
        let mut view = classify_skills(self.skills.iter(), &self.conversation.listing, |_, skill| Access {
            typed_names: Vec::from_iter(skill.is_primary.then_some(skill.name.as_str())),
            is_otherwise_reachable: false,
            rules: RuleTrace::default(),
        });
        discovery::extend_view(context, &self.discovery, &mut view);
        view.settings_files = &self.settings.files;
        view.config_issues =
            [self.settings.issues.clone(), permissions::find_missing_targets(&self.permissions, &self.skills)].concat();
        view
    }

    fn conversation(&self) -> &Conversation {
        &self.conversation
    }

    fn find_watch_rule(&self, context: Context, _origin: &Origin) -> Option<RuleId> {
        context.filter_rule(WATCHED, true)
    }
}
