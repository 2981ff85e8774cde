//! The skills that load when the agent accesses a file: nested ones, and those with `paths`.

use crate::clients::claude_code::prelude::*;
use discovery::filters;
use discovery::nested::NestedSearch;
use names::added_directories::is_from_settings_directory;
use names::skip_shadowed;
use settings::ADD_DIR_SETTING_LOCAL;

rules! {
    PATHS_GATE = Documented("paths-gate", pages::FRONTMATTER,
        "A skill with `paths` is unknown until the agent accesses a matching file, and then stays loaded.");
    PATHS_INSIDE_ONLY = Documented("paths-inside-only", page!("skills#skill-not-triggering"),
        "`paths` matches only files below the working directory.");
    PATHS_NOT_COMMANDS = Documented("paths-not-commands", pages::LOCATIONS, "`paths` has no effect in a command file.");
    PATHS_PLUGINS = Documented("paths-plugins", page!("skills#using-skill-frontmatter-outside-claude-code"),
        "A plugin's skill waits on its `paths` like any other skill.")
        .with_deviation(ReleaseRange::ALL,
            "A plugin's skill loads at startup, whatever its `paths`.");
    PATHS_NESTED = Documented("paths-nested", pages::FRONTMATTER,
        "A nested skill waits on its `paths` like any other skill.")
        .with_deviation(ReleaseRange::ALL,
            "A nested skill loads at the first file access in its directory, whatever its `paths`.");
    PATHS_PRECEDENCE = Documented("paths-precedence", pages::CONFLICTS,
        "Of skills that have `paths` and share a name, the one from the scope of highest precedence is kept.")
        .with_deviation(ReleaseRange::ALL,
            "Of skills that have `paths` and share a name, the one of lowest precedence is kept, so a project skill \
             beats a personal one.");
    LIVE_RELOAD_GATED = Observed("live-reload-gated", page!("commands"),
        "`/reload-skills` rereads a skill that its `paths` activated.").since(release(245));
    LIVE_TOUCH_REREADS = Observed("live-touch-rereads", pages::CHANGE_DETECTION,
        "A file access that finds a nested skills directory, or activates a skill with `paths`, also loads the changes \
         in unwatched roots.");
}

/// The skills that a session gains after startup.
#[derive(Clone, Debug, Default)]
pub struct DynamicSkills {
    pub discovery: Discovery,
    pub search: NestedSearch,
}

impl DynamicSkills {
    /// One path can be both a root's and a nested directory's. The last to arrive counts.
    fn add_skills(&mut self, skills: Vec<Arc<SkillDefinition>>) {
        if skills.is_empty() {
            return;
        }
        let last_index_by_path: FxHashMap<_, _> = skills.iter().map(|skill| &skill.path).zip(0..).collect();
        self.discovery.skills.retain(|skill| !last_index_by_path.contains_key(&skill.path));
        let last_arrivals = skills.iter().zip(0..).filter(|(skill, index)| last_index_by_path[&skill.path] == *index);
        self.discovery.skills.extend(last_arrivals.map(|(skill, _)| skill.clone()));
    }
}

/// The rule that decides whether the `paths` of `skill` applies, for a kind of skill that has such a rule.
pub fn find_paths_exception(skill: &SkillDefinition) -> Option<RuleId> {
    skill.frontmatter.paths.as_ref()?;
    match (skill.origin.scope, skill.origin.kind) {
        (Scope::Plugin, _) => Some(PATHS_PLUGINS),
        (_, DefinitionKind::Command) => Some(PATHS_NOT_COMMANDS),
        (scope, _) => PATHS_NESTED.when(scope == Scope::Nested),
    }
}

/// Whether `skill` waits for a file that matches its `paths`.
pub fn is_conditional(context: ClaudeContext, skill: &SkillDefinition) -> bool {
    skill.frontmatter.paths.is_some()
        && context.is_enabled(PATHS_GATE)
        && match find_paths_exception(skill) {
            Some(rule) if rule == PATHS_NOT_COMMANDS => !context.is_enabled(rule),
            Some(rule) => context.follows_docs(rule),
            None => !context.workspace.is_bare,
        }
}

/// Removes the conditional skills from `discovery` and returns them, one for each name. Those that `dynamic` has
/// already activated are refreshed.
pub fn extract_pending_skills(
    context: ClaudeContext,
    discovery: &mut Discovery,
    dynamic: &mut DynamicSkills,
) -> Vec<Arc<SkillDefinition>> {
    if !context.settings().added_directories.is_empty() {
        reserve_pending_names(context, discovery);
    }
    let conditional: Vec<_> = discovery.skills.extract_if(.., |skill| is_conditional(context, skill)).collect();
    let (mut pending, mut index_by_name) = (Vec::<Arc<SkillDefinition>>::new(), FxHashMap::default());
    for skill in &conditional {
        let index = *index_by_name.entry(&skill.base_name).or_insert(pending.len());
        let Some(kept) = pending.get_mut(index) else {
            pending.push(skill.clone());
            continue;
        };
        let shadowed =
            if context.follows_docs(PATHS_PRECEDENCE) { skill.clone() } else { std::mem::replace(kept, skill.clone()) };
        discovery.skipped.push(skip_shadowed(&shadowed, kept.file(), PATHS_PRECEDENCE));
    }
    for active in dynamic.discovery.skills.iter_mut().filter(|_| context.is_enabled(LIVE_RELOAD_GATED)) {
        let reread = index_by_name.get(&active.base_name).map(|index| &pending[*index]);
        if let Some(reread) = reread.filter(|reread| reread.path == active.path) {
            *active = copy_with_rules(reread, PATHS_GATE + LIVE_RELOAD_GATED);
        }
    }
    pending
}

/// Skips each skill from `permissions.additionalDirectories` that has the name of a conditional skill from elsewhere.
fn reserve_pending_names(context: ClaudeContext, discovery: &mut Discovery) {
    let is_from_settings = |skill: &SkillDefinition| is_from_settings_directory(context, skill);
    let conditional =
        discovery.skills.iter().filter(|skill| is_conditional(context, skill) && !is_from_settings(skill));
    let path_by_name: FxHashMap<_, _> =
        conditional.map(|skill| (skill.base_name.clone(), skill.path.clone())).collect();
    discovery.skip_skills(0, |skill| {
        let winner = path_by_name.get(&skill.base_name).filter(|_| is_from_settings(skill))?;
        Some((
            SkipReason::Shadowed { name: skill.base_name.clone(), winner: Some(winner.clone()) },
            ADD_DIR_SETTING_LOCAL,
        ))
    });
}

impl ClaudeCodeResolver {
    /// Loads the nested skills between the working directory and `file`, and if `activates_pending`, those whose
    /// `paths` match it. Returns whether that found a nested root or activated a skill.
    pub fn load_skills_for_file(
        &mut self,
        context: Context,
        file: &AbsolutePath,
        activates_pending: bool,
        trace: &mut RuleTrace,
    ) -> bool {
        let claude = self.workspace.to_context(context);
        let nested_roots = self.dynamic.search.find_roots(claude, file, trace);
        let has_root =
            nested_roots.iter().any(|root| filters::find_source_filter(claude, root.kind, root.scope).is_none());
        self.load_dynamic_roots(context, nested_roots);

        let matching = self.list_matching_skills(context, file, trace).filter(|_| activates_pending);
        let activated: Vec<_> = matching.map(|skill| copy_with_rules(skill, PATHS_GATE.into())).collect();
        let has_changed = has_root || !activated.is_empty();
        self.dynamic.add_skills(activated);
        if has_changed && self.has_unloaded_changes && context.is_enabled(LIVE_TOUCH_REREADS) {
            trace.record(LIVE_TOUCH_REREADS);
            self.discover_skills(context);
        }
        has_changed
    }

    pub fn load_dynamic_roots(&mut self, context: Context, roots: Vec<Origin>) {
        let (context, dynamic) = (self.workspace.to_context(context), &mut self.dynamic);
        let start = dynamic.discovery.skills.len();
        discovery::load_nested_roots(context, &self.plugins, &mut dynamic.discovery, roots);
        let (conditional, active): (Vec<_>, _) =
            dynamic.discovery.skills.drain(start..).partition(|skill| is_conditional(context, skill));
        self.pending_skills.extend(conditional);
        dynamic.add_skills(active);
    }

    /// The pending skills whose `paths` match `file`, including those that are already active.
    pub fn list_matching_skills<'a>(
        &'a self,
        context: Context,
        file: &'a AbsolutePath,
        trace: &mut RuleTrace,
    ) -> impl Iterator<Item = &'a Arc<SkillDefinition>> + use<'a> {
        let relative_path = file.strip_directory(&self.workspace.cwd);
        *trace += PATHS_INSIDE_ONLY.when(relative_path.is_none() && !self.pending_skills.is_empty());
        let relative_path =
            relative_path.or(context.is_mutated(PATHS_INSIDE_ONLY).then(|| file.trim_start_matches('/')));
        self.pending_skills.iter().filter(move |skill| {
            let patterns = skill.frontmatter.paths.as_ref();
            patterns.zip(relative_path).is_some_and(|(patterns, path)| patterns.matches_path_or_ancestor(path))
        })
    }
}

fn copy_with_rules(skill: &SkillDefinition, rules: RuleTrace) -> Arc<SkillDefinition> {
    Arc::new(SkillDefinition { rules: rules + &skill.rules, ..skill.clone() })
}
