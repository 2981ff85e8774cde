//! From roots to definitions that are ready to be named.

pub mod ancestors;
pub mod base_name;
pub mod command_scan;
pub mod filters;
pub mod nested;
pub mod roots;
pub mod scan;
pub mod unloaded;
pub mod validity;

use super::instructions;
use super::prelude::*;
use crate::discovery::DiscoveredFile;
use crate::parse::settings::list_strings;
use plugins::{LoadedPlugin, Plugins, SKILLS_DIR_OFF};

rules! {
    LINK_ONCE = Documented("link-once", pages::LOCATIONS, "Several paths that resolve to one file load as one skill.");
    BARE_LINKS_LOAD = Observed("bare-links-load", pages::CLI,
        "In bare mode, each of several symlinks to one skill loads.").since(release(358));
    PLUGIN_PERSONAL_DUPLICATE = Observed("plugin-personal-twin", pages::LOCATIONS,
        "A plugin's skill does not load if a personal skill resolves to the same file.");
    AGENT_FLAG = Documented("agent-flag", pages::SUBAGENT_SCOPES,
        "`--agents` defines subagents, over which only managed subagents take precedence.");
    PLUGIN_AGENT_LAST = Observed("plugin-agent-last", pages::SUBAGENT_SCOPES,
        "Of two plugins with the same name, the first wins a skill's name and the last wins a subagent's.");
}

/// The rules for settings, plugins, discovery, frontmatter and instruction files, in the order in which they apply.
pub(super) const LOADING_RULES: &[&[RuleId]] = &[
    settings::files::RULES,
    settings::validation::RULES,
    settings::schema::RULES,
    settings::hooks::RULES,
    settings::variables::RULES,
    settings::trust::RULES,
    settings::RULES,
    settings::bundled::RULES,
    plugins::RULES,
    plugins::marketplace::RULES,
    plugins::catalog::RULES,
    plugins::policy::RULES,
    plugins::installed_copy::RULES,
    plugins::manifest::RULES,
    plugins::named_commands::RULES,
    plugins::schema::RULES,
    plugins::dependencies::RULES,
    roots::RULES,
    ancestors::RULES,
    filters::RULES,
    scan::RULES,
    command_scan::RULES,
    frontmatter::RULES,
    frontmatter::repair::RULES,
    frontmatter::fields::RULES,
    frontmatter::paths::RULES,
    base_name::RULES,
    validity::RULES,
    RULES,
    nested::RULES,
    instructions::RULES,
];

/// Local skills, local commands, plugin commands and plugin skills, each in descending precedence.
pub fn discover_skills(context: ClaudeContext, plugins: &Plugins) -> Discovery {
    let mut loader = Loader { context, discovery: &mut Discovery::default() };
    loader.load_roots(roots::list_roots(context, DefinitionKind::Skill));
    loader.skip_disabled_plugin_directories(plugins, 0);
    let personal_paths = if plugins.enabled.is_empty() { FxHashMap::default() } else { loader.index_personal_skills() };
    loader.skip_invalid_names(0);

    let commands_start = loader.load_commands();
    let keeps_duplicate_skills = context.workspace.is_bare && context.is_enabled(BARE_LINKS_LOAD);
    loader.discovery.rules += BARE_LINKS_LOAD.when(keeps_duplicate_skills);
    loader.deduplicate_files(if keeps_duplicate_skills { commands_start } else { 0 });

    loader.load_plugins(&plugins.enabled, DefinitionKind::Command, None);
    loader.load_plugin_skills(plugins, &personal_paths);
    std::mem::take(loader.discovery)
}

/// Every subagent, in descending precedence.
pub fn discover_subagents(context: ClaudeContext, plugins: &Plugins) -> Discovery {
    let mut loader = Loader { context, discovery: &mut Discovery::default() };
    loader.load_roots(roots::list_roots(context, DefinitionKind::Agent));
    loader.skip_invalid_names(0);

    let subagents = &mut loader.discovery.skills;
    let managed_count = subagents.iter().take_while(|subagent| subagent.origin.scope == Scope::Enterprise).count();
    subagents.splice(managed_count..managed_count, create_flag_subagents(context));

    let mut ordered_plugins = Vec::from_iter(&plugins.enabled);
    if context.is_enabled(PLUGIN_AGENT_LAST) {
        ordered_plugins.reverse();
    }
    loader.load_plugins(ordered_plugins, DefinitionKind::Agent, PLUGIN_AGENT_LAST.when(plugins.enabled.len() > 1));
    invocation::subagents::remove_denied_subagents(context, loader.discovery);
    std::mem::take(loader.discovery)
}

/// Appends the skills of `roots`, which a file access or `/cd` found, to `discovery`.
pub fn load_nested_roots(context: ClaudeContext, plugins: &Plugins, discovery: &mut Discovery, roots: Vec<Origin>) {
    let start = discovery.skills.len();
    let mut loader = Loader { context, discovery };
    loader.load_roots(roots);
    loader.skip_invalid_names(start);
    loader.skip_disabled_plugin_directories(plugins, start);
}

fn create_flag_subagents(context: ClaudeContext) -> Vec<Arc<SkillDefinition>> {
    let (kind, scope) = (DefinitionKind::Agent, Scope::Flag);
    let is_allowed = context.is_enabled(AGENT_FLAG) && filters::find_source_filter(context, kind, scope).is_none();
    let create_subagent = |(name, json): (&String, &serde_json::Value)| {
        let get_text = |key: &str| json[key].as_str().unwrap_or_default().to_owned();
        Arc::new(SkillDefinition {
            origin: Arc::new(Origin { kind, scope, ..Origin::default() }),
            base_name: name.clone(),
            frontmatter: Frontmatter {
                description: get_text("description"),
                has_description: true,
                preloaded_skills: list_strings(&json["skills"]).map(str::to_owned).collect(),
                ..Frontmatter::default()
            },
            body: Some(get_text("prompt")),
            rules: AGENT_FLAG.into(),
            ..SkillDefinition::default()
        })
    };
    context.options.agents.iter().filter(|_| is_allowed).flat_map(settings::list_entries).map(create_subagent).collect()
}

/// Each `start` parameter is the index in `discovery.skills` from which a step applies.
struct Loader<'a> {
    context: ClaudeContext<'a>,
    discovery: &'a mut Discovery,
}

impl Loader<'_> {
    /// Does not validate names, because a file with an invalid name still hides other paths to the same file.
    fn load_roots(&mut self, roots: Vec<Origin>) {
        roots.into_iter().for_each(|origin| self.load_root(origin, None));
    }

    fn load_root(&mut self, origin: Origin, plugin: Option<&LoadedPlugin>) {
        let context = self.context;
        if let Some(filter) = filters::find_source_filter(context, origin.kind, origin.scope) {
            return self.discovery.disable_root(origin, SkipReason::SourceDisabled(filter.cause), filter.rule);
        }
        let files = scan::scan_root(context, &origin, plugin, &mut self.discovery.skipped);
        self.discovery.load_root(origin, files, |origin, file| load_file(context, origin, file, plugin));
    }

    /// Returns the index of the first command.
    fn load_commands(&mut self) -> usize {
        let (context, start) = (self.context, self.discovery.skills.len());
        let is_added = |origin: &Origin| origin.scope == Scope::Added && context.is_enabled(roots::ADD_DIR_LOSES);
        let (added_roots, other_roots) =
            roots::list_roots(context, DefinitionKind::Command).into_iter().partition(is_added);
        // Of two paths to one directory, the root of higher precedence wins.
        // Of two symlinks to one file, the first in collation order wins.
        self.load_roots(other_roots);
        self.deduplicate_directory_entries(start);
        self.load_roots(added_roots);
        self.skip_invalid_names(start);
        self.discovery.skills[start..]
            .sort_by(|left, right| Collated(&left.base_name).cmp(&Collated(&right.base_name)));
        start
    }

    fn load_plugins<'p>(
        &mut self,
        plugins: impl IntoIterator<Item = &'p LoadedPlugin>,
        kind: DefinitionKind,
        order_rule: Option<RuleId>,
    ) {
        let start = self.discovery.skills.len();
        for plugin in plugins {
            for origin in plugin.list_roots(kind) {
                self.load_root(Origin { rules: &origin.rules + order_rule, ..origin }, Some(plugin));
            }
        }
        self.skip_invalid_names(start);
    }

    fn load_plugin_skills(&mut self, plugins: &Plugins, personal_paths: &FxHashMap<AbsolutePathBuf, AbsolutePathBuf>) {
        let (context, start) = (self.context, self.discovery.skills.len());
        let reverse_ties = |skills: &mut [Arc<SkillDefinition>]| {
            if context.is_mutated(scan::TIE_IN_ONE_ROOT) {
                skills.chunk_by_mut(|left, right| Arc::ptr_eq(&left.origin, &right.origin)).for_each(<[_]>::reverse);
            }
        };
        self.load_plugins(&plugins.enabled, DefinitionKind::Skill, None);
        reverse_ties(&mut self.discovery.skills[start..]);
        self.deduplicate_files(start);
        reverse_ties(&mut self.discovery.skills[start..]);
        self.discovery.skip_skills(start, |skill| {
            let path =
                personal_paths.get(&skill.canonical_path).filter(|_| context.is_enabled(PLUGIN_PERSONAL_DUPLICATE))?;
            Some((SkipReason::SameFileAs(path.clone()), PLUGIN_PERSONAL_DUPLICATE))
        });
    }

    /// The path of each personal skill, by its canonical path.
    fn index_personal_skills(&self) -> FxHashMap<AbsolutePathBuf, AbsolutePathBuf> {
        let skills = self.discovery.skills.iter().filter(|skill| {
            skill.origin.scope == Scope::Personal && !validity::is_reserved_directory(self.context, &skill.base_name)
        });
        skills.map(|skill| (skill.canonical_path.clone(), skill.path.clone())).collect()
    }

    fn skip_invalid_names(&mut self, start: usize) {
        self.discovery.skip_skills(start, |skill| validity::find_name_error(self.context, skill));
    }

    fn skip_disabled_plugin_directories(&mut self, plugins: &Plugins, start: usize) {
        if !plugins.disabled_skill_directories.is_empty() {
            self.discovery.skip_skills(start, |skill| {
                let plugin_id = plugins.disabled_skill_directories.get(skill.directory()?)?.clone();
                let cause = "settings disable it, and with it the skill of its directory".to_owned();
                Some((SkipReason::PluginDisabled { plugin_id, cause }, SKILLS_DIR_OFF))
            });
        }
    }

    fn deduplicate_files(&mut self, start: usize) {
        if self.context.is_enabled(LINK_ONCE) {
            self.discovery.deduplicate_by_canonical_path(start, LINK_ONCE);
        }
    }

    /// Keeps the first path to each directory entry. Unlike [`Self::deduplicate_files`], does not resolve the entry.
    fn deduplicate_directory_entries(&mut self, start: usize) {
        if !self.context.is_enabled(LINK_ONCE) {
            return;
        }
        let (fs, mut canonical_directories) = (self.context.fs, FxHashMap::default());
        self.discovery.deduplicate_by_key(start, LINK_ONCE, |command| {
            let directory = command.path.parent().unwrap_or(&command.path);
            match canonical_directories.entry(directory.to_owned()).or_insert_with(|| fs.canonicalize(directory)) {
                Some(directory) => Cow::Owned(directory.join(command.path.file_name())),
                None => Cow::Borrowed(&*command.canonical_path),
            }
        });
    }
}

fn load_file(
    context: ClaudeContext,
    origin: &Arc<Origin>,
    file: DiscoveredFile,
    plugin: Option<&LoadedPlugin>,
) -> Result<SkillDefinition, SkippedFile> {
    let command = plugin.and_then(|plugin| plugin.named_commands.get(&file.path));
    let (mut skill, is_symlink) = match command.and_then(|command| command.content.as_deref()) {
        Some(content) => (frontmatter::parse_content(context, origin, file, content)?, false),
        None => frontmatter::read_file(context, origin, file, context.keeps_bodies)?,
    };
    command.inspect(|command| command.override_fields(context, &mut skill));
    if is_symlink && origin.kind == DefinitionKind::Skill {
        if !context.is_enabled(scan::LINK_FILE) {
            return Err(SkippedFile::new(skill.path, SkipReason::SymlinkNotFollowed, None));
        }
        skill.rules += scan::LINK_FILE;
    }
    base_name::assign_base_name(context, &mut skill);
    Ok(skill)
}
