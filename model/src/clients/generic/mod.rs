//! The resolver of every client that a [`ClientProfile`] describes.

mod definition;
mod discovery;
mod field_rules;
mod file_access;
mod frontmatter;
pub mod profile;
pub mod roots;

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

pub use definition::{ClientDefinition, DefinedClient, DefinitionError, DefinitionFileError, DefinitionSource};
pub use field_rules::RuleDefinition;
use file_access::DynamicSkills;
pub use profile::{ClientProfile, Field};
use profile::{
    ClosingFence, DisableModelInvocation, Duplicates, FileChanges, HiddenCopy, Listing, LooseFiles, MissingDescription,
    ModelInvocation, NestedRoots, Recursion, UserInvocable,
};
use roots::Level;
use rustc_hash::FxHashSet;

use super::Client;
use crate::discovery::{Discovery, read_body, skip_existing_files};
use crate::fs::AbsolutePath;
use crate::resolution::arguments::split_command;
use crate::resolution::precedence::shadow_duplicate_names;
use crate::resolution::reachability::{Access, classify_skills};
use crate::resolver::{ClientDescription, Context, NestedLoading, ProjectRoot, Resolver};
use crate::rules::{Citations, RuleId, RuleTrace};
use crate::types::text::trim_js;
use crate::types::{
    Call, Conversation, DefinitionKind, Event, ListingEntry, Origin, Outcome, ResolvedSkill, SKILL_FILE, SessionView,
    SkillDefinition, SkipReason, SkippedFile,
};

/// The client of `clients/<id>.yaml`. The file is parsed on first use.
macro_rules! embed_client {
    ($id:literal) => {
        LazyLock::new(|| {
            let text =
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("CLIENTS_DIRECTORY"), "/", $id, ".yaml"));
            let definition = ClientDefinition::parse($id, text).expect("an embedded definition is valid");
            definition::build_client(definition, Some(DefinitionSource { file: None, text: text.into() }))
        })
    };
}

pub(super) static AGENTSKILLS: LazyLock<Client> = embed_client!("agentskills");
pub(super) static CURSOR: LazyLock<Client> = embed_client!("cursor");

macro_rules! embed_clients {
    ($($id:literal),*) => { [$(($id, embed_client!($id))),*] };
}

pub(super) static INFERRED_CLIENTS: [(&str, LazyLock<Client>); 10] =
    embed_clients!("pi", "qwen", "kimi", "cline", "kilo", "droid", "goose", "vibe", "openhands", "deepagents");

#[derive(Clone, Debug)]
struct GenericResolver {
    client: &'static DefinedClient,
    /// The client's profile, or a mutant of it.
    profile: Cow<'static, ClientProfile>,
    /// The roots that were read and the files that were skipped. Its skills are moved to `initial_skills` and `dynamic`.
    discovery: Discovery,
    initial_skills: Vec<Arc<SkillDefinition>>,
    dynamic: DynamicSkills,
    skills: Vec<ResolvedSkill>,
    conversation: Conversation,
}

impl GenericResolver {
    fn start(context: Context, client: &'static DefinedClient) -> Self {
        let (discovery, initial_skills, dynamic, skills, conversation) = Default::default();
        let profile = client.select_profile(&context);
        let mut resolver = Self { client, profile, discovery, initial_skills, dynamic, skills, conversation };
        resolver.discover_skills(context);
        resolver.resolve_names();
        resolver.build_listing();
        resolver
    }

    fn discover_skills(&mut self, context: Context) {
        let mut discovery = Discovery::default();
        self.initial_skills = self.load_roots(context, self.list_roots(context), &mut discovery);
        self.extract_pending_skills(&mut discovery.skipped);
        self.discovery = discovery;
    }

    /// The order of precedence is: the skills found at the start, the bundled ones, and those gained since.
    fn resolve_names(&mut self) {
        let create_bundled = |name: &String| {
            Arc::new(SkillDefinition::new_bundled(name, Some(0), true, self.get_rule(Field::BundledSkills)))
        };
        let bundled_skills: Vec<_> = self.profile.bundled_skills.iter().map(create_bundled).collect();
        let definitions = self.initial_skills.iter().chain(&bundled_skills).chain(&self.dynamic.active);
        let mut skills: Vec<_> = definitions.map(|definition| self.apply_visibility(definition)).collect();

        if self.profile.duplicates == Duplicates::OnePerName {
            let mut listed_names = FxHashSet::default();
            let is_first_listed = |index: &usize| skills[*index].is_listed && listed_names.insert(&skills[*index].name);
            let candidate_count = if self.profile.hidden_copy == HiddenCopy::YieldsName { skills.len() } else { 0 };
            let first_listed: Vec<_> = (0..candidate_count).filter(is_first_listed).collect();
            shadow_duplicate_names(&mut skills, |winner, shadowed| {
                let field = if winner.root == shadowed.root { Field::TieWinner } else { Field::Precedence };
                RuleTrace::from(self.get_rule(field)) + self.get_rule(Field::Duplicates)
            });
            for index in first_listed {
                let rule = self.get_rule_if(Field::HiddenCopy, !skills[index].is_primary);
                skills[index].is_listed = true;
                skills[index].rules += rule;
            }
        }
        self.skills = skills;
    }

    fn apply_visibility(&self, definition: &Arc<SkillDefinition>) -> ResolvedSkill {
        let (profile, frontmatter, mut skill) =
            (&self.profile, &definition.frontmatter, ResolvedSkill::new(definition));
        if frontmatter.disables_model {
            skill.is_listed = profile.disable_model_invocation == DisableModelInvocation::Ignore;
            skill.is_model_invocable = profile.disable_model_invocation != DisableModelInvocation::Hide;
            skill.rules += self.get_rule(Field::DisableModelInvocation);
        }
        if frontmatter.disables_user {
            skill.is_user_invocable = profile.user_invocable == UserInvocable::Ignore;
            skill.rules += self.get_rule(Field::UserInvocable);
        }
        let has_description = frontmatter.has_description || definition.bundled.is_some();
        skill.is_listed &= has_description || !profile.missing_description.is_unlisted();
        if !has_description && profile.missing_description == MissingDescription::Hide {
            (skill.is_model_invocable, skill.is_user_invocable) = (false, false);
        }
        let is_loose = definition.file().is_some_and(|file| !file.file_name().eq_ignore_ascii_case(SKILL_FILE));
        skill.is_listed &= !(is_loose && profile.loose_files == LooseFiles::Unlist);
        skill
    }

    /// Adds the names that the LLM has not been sent yet.
    fn build_listing(&mut self) {
        let sent_names: FxHashSet<_> = self.conversation.listing.iter().map(|entry| &entry.name).collect();
        let create_entry = |skill: &ResolvedSkill| match self.profile.listing {
            Listing::Descriptions => {
                ListingEntry::from_name(skill).with_description(skill.definition.frontmatter.description.clone())
            }
            Listing::Names => {
                ListingEntry { rules: self.get_rule(Field::Listing).into(), ..ListingEntry::from_name(skill) }
            }
        };
        let new_skills = self.skills.iter().filter(|skill| skill.is_listed && !sent_names.contains(&skill.name));
        let entries: Vec<_> = new_skills.map(create_entry).collect();
        self.conversation.listing.extend(entries);
    }

    /// Runs the skill that `message` names, then the one that the LLM calls.
    fn resolve_invocation(&mut self, context: Context, message: &str, call: Option<&Call>, outcome: &mut Outcome) {
        let prefix = self.profile.typed_prefix.as_deref();
        let mut invoked_skills = Vec::new();
        if let Some((name, _)) = prefix.and_then(|prefix| split_command(message, prefix)) {
            // An unknown command does not reach the LLM.
            let Some(skill) = self.skills.iter().find(|skill| skill.name == name) else { return };
            outcome.rules += &skill.rules;
            if !skill.is_user_invocable {
                return;
            }
            outcome.rules += self.get_rule(Field::TypedPrefix);
            invoked_skills.push(skill);
        }
        if let Some(call) = call {
            outcome.rules += self.get_rule(Field::ModelInvocation);
            let name = trim_js(&call.name);
            let name = prefix.and_then(|prefix| name.strip_prefix(prefix)).unwrap_or(name);
            let mut copies = self.skills.iter().filter(|skill| skill.name == name);
            let skill = copies.clone().find(|skill| skill.is_listed).or_else(|| copies.next());
            skill.inspect(|skill| outcome.rules += &skill.rules);
            invoked_skills.extend(skill.filter(|skill| self.is_callable(skill)));
        }
        let syntax = self.get_fence_syntax(&[]);
        for skill in invoked_skills.into_iter().filter(|skill| skill.definition.bundled.is_none()) {
            let body = read_body(context.fs, &skill.definition, &syntax).into_owned();
            self.conversation.send_body(&skill.name, &skill.definition, body.into(), outcome);
        }
    }

    fn is_callable(&self, skill: &ResolvedSkill) -> bool {
        skill.is_model_invocable && self.profile.model_invocation == ModelInvocation::Supported
    }

    fn get_rule(&self, field: Field) -> Option<RuleId> {
        self.client.get_rule(field)
    }

    fn get_rule_if(&self, field: Field, condition: bool) -> Option<RuleId> {
        self.get_rule(field).filter(|_| condition)
    }

    fn list_citations<Feature, const N: usize>(&self, fields: [(Feature, Field); N]) -> Vec<(Feature, RuleId)> {
        fields.into_iter().filter_map(|(feature, field)| Some((feature, self.get_rule(field)?))).collect()
    }
}

impl Resolver for GenericResolver {
    fn handle_event(&mut self, context: Context, event: &Event) -> Outcome {
        let mut outcome = Outcome::default();
        match event {
            Event::Read { path } if !context.fs.exists(AbsolutePath::new(path)) => {}
            Event::Read { path } | Event::Write { path } => {
                if self.handle_file_access(context, AbsolutePath::new(path), &mut outcome.rules) {
                    self.resolve_names();
                    self.build_listing();
                }
            }
            Event::Changed { .. } => {
                outcome.rules += self.get_rule(Field::FileChanges);
                if self.profile.file_changes == FileChanges::Reload {
                    let bodies = std::mem::take(&mut self.conversation.bodies);
                    *self = Self::start(context, self.client);
                    self.conversation.bodies = bodies;
                }
            }
            Event::Restart => *self = Self::start(context, self.client),
            Event::Turn { text, call, .. } => self.resolve_invocation(context, text, call.as_ref(), &mut outcome),
            _ => {}
        }
        outcome
    }

    fn list_skills(&self) -> Vec<&ResolvedSkill> {
        self.skills.iter().collect()
    }

    fn build_view(&self, context: Context) -> SessionView<'_> {
        let (mut names, has_prefix) = (FxHashSet::default(), self.profile.typed_prefix.is_some());
        let mut view = classify_skills(self.skills.iter(), &self.conversation.listing, |_, skill| {
            let is_first = names.insert(&skill.name);
            let is_typable = is_first && has_prefix && skill.is_user_invocable && !skill.name.contains(' ');
            Access {
                typed_names: Vec::from_iter(is_typable.then_some(skill.name.as_str())),
                is_otherwise_reachable: is_first && self.is_callable(skill),
                rules: self.get_rule_if(Field::Duplicates, !is_first && skill.is_primary).into(),
            }
        });
        view.pending_skills = &self.dynamic.pending;
        let skip_pending =
            |skill: &Arc<SkillDefinition>| SkippedFile::new(&skill.path, SkipReason::PendingPaths, &skill.rules);
        view.skipped_files.extend(self.dynamic.pending.iter().map(skip_pending));
        let scan = |origin: &Origin| self.scan_origin(context, origin, &mut Vec::new());
        self.discovery.extend_view(&mut view, context.fs, [], Citations(&self.list_scan_citations()), scan);
        let home_roots = self.profile.list_roots().filter(|(level, _)| *level == Level::Home);
        view.personal_roots = home_roots.map(|(_, path)| context.environment.home().join(path)).collect();
        view
    }

    fn conversation(&self) -> &Conversation {
        &self.conversation
    }

    fn find_watch_rule(&self, _context: Context, _origin: &Origin) -> Option<RuleId> {
        self.get_rule_if(Field::FileChanges, self.profile.file_changes == FileChanges::Reload)
    }

    fn list_unread_nested_files(&self, context: Context, directory: &AbsolutePath) -> Vec<SkippedFile> {
        if self.profile.nested_roots == NestedRoots::Ignore || self.dynamic.visited_directories.contains(directory) {
            return Vec::new();
        }
        let mut roots = self.list_nested_roots(context.fs, directory);
        roots.retain(|origin| self.discovery.roots.iter().all(|known| known.root != origin.root));
        let files = roots.iter().flat_map(|origin| self.scan_origin(context, origin, &mut Vec::new())).collect();
        skip_existing_files(
            context.fs,
            files,
            &SkipReason::PendingFileAccess,
            &self.get_rule(Field::NestedRoots).into(),
        )
    }
}

fn describe_client(client: &'static DefinedClient) -> ClientDescription {
    let profile = &client.definition.profile;
    let describe_root = |(level, path)| {
        Some(ProjectRoot { kind: DefinitionKind::Skill, path, rule: client.get_root_rule(level, path)? })
    };
    let nested_rule = client.get_rule(Field::NestedRoots).filter(|_| profile.nested_roots == NestedRoots::OnFileAccess);
    ClientDescription {
        sigil: profile.typed_prefix.as_deref(),
        launch_options: &client.launch_options,
        frontmatter_keys: &client.frontmatter_keys,
        project_roots: profile
            .list_roots()
            .filter(|(level, _)| level.is_in_checkout())
            .filter_map(describe_root)
            .collect(),
        follows_directory_symlinks: profile.symlinks.follows_directories(),
        scans_inside_skills: profile.recursion == Recursion::InsideSkills,
        honors_model_flag: profile.disable_model_invocation != DisableModelInvocation::Ignore,
        keeps_duplicate_names: profile.duplicates == Duplicates::KeepAll,
        nested_loading: nested_rule.map(|rule| NestedLoading { rule, ignored_rule: None, loads_commands: false }),
        mid_line_fence_rule: client
            .get_rule(Field::ClosingFence)
            .filter(|_| profile.closing_fence == ClosingFence::Anywhere),
        ..ClientDescription::default()
    }
}
