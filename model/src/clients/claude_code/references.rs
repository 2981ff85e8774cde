//! Names in frontmatter and in `skillOverrides` that have no effect.

use super::prelude::*;
use invocation::subagents::{AGENT_PRELOAD, resolve_subagent_names};
use names::visibility::OVERRIDE_NOT_PLUGINS;
use settings::{Layer, OVERRIDE_STATES};

/// The subagents that ship with the client.
const BUILTIN_SUBAGENTS: [&str; 6] =
    ["general-purpose", "Explore", "Plan", "claude", "claude-code-guide", "statusline-setup"];

impl ClaudeCodeResolver {
    pub(super) fn list_reference_issues(&self, context: ClaudeContext) -> Vec<ConfigIssue> {
        let mut issues = self.list_subagent_issues(context);
        let has_preloads = self.subagents.skills.iter().any(|agent| !agent.frontmatter.preloaded_skills.is_empty());
        if has_preloads || !context.settings().skill_overrides.is_empty() {
            let is_plugin_by_name = self.index_skill_names(context);
            issues.extend(self.list_preload_issues(&is_plugin_by_name));
            issues.extend(list_override_issues(context, &is_plugin_by_name));
        }
        // A mode or policy that excludes a root may have excluded the target.
        if !self.discovery.disabled_roots.is_empty() || !self.subagents.disabled_roots.is_empty() {
            issues.retain(|issue| !matches!(issue.kind, ConfigIssueKind::MissingTarget { .. }));
        }
        issues
    }

    /// Every name of a loaded or pending skill, with and without its prefix, and whether only plugins have it.
    fn index_skill_names<'a>(&'a self, context: ClaudeContext<'a>) -> FxHashMap<&'a str, bool> {
        let loaded = self.table.entries.iter().flat_map(|skill| skill.names().map(|name| (name, skill.origin().scope)));
        let unloaded = self.pending_skills.iter().chain(&*context.workspace.bundled_skills);
        let mut is_plugin_by_name = FxHashMap::default();
        for (name, scope) in loaded.chain(unloaded.map(|skill| (skill.base_name.as_str(), skill.origin.scope))) {
            for suffix in name.match_indices(':').map(|(index, _)| &name[index + 1..]).chain([name]) {
                *is_plugin_by_name.entry(suffix).or_insert(true) &= scope == Scope::Plugin;
            }
        }
        is_plugin_by_name
    }

    fn list_preload_issues(&self, skill_names: &FxHashMap<&str, bool>) -> Vec<ConfigIssue> {
        let mut issues = Vec::new();
        for agent in &self.subagents.skills {
            let names = agent.frontmatter.preloaded_skills.iter();
            for name in names.filter(|name| !skill_names.contains_key(name.as_str())) {
                let kind = ConfigIssueKind::MissingTarget { target_kind: "skill", name: name.clone() };
                issues.push(ConfigIssue { location: locate_key(agent, "skills"), kind, rules: AGENT_PRELOAD.into() });
            }
        }
        issues
    }

    fn list_subagent_issues(&self, context: ClaudeContext) -> Vec<ConfigIssue> {
        let defined = resolve_subagent_names(&context, &self.subagents.skills).map(|(name, _)| name);
        let subagent_names: FxHashSet<_> = defined.chain(BUILTIN_SUBAGENTS).collect();
        let check_skill = |skill: &Arc<SkillDefinition>| {
            let name = skill.frontmatter.agent.as_deref()?;
            let kind = match skill.frontmatter.is_forked {
                true if subagent_names.contains(name) => return None,
                true => ConfigIssueKind::MissingTarget { target_kind: "subagent", name: name.to_owned() },
                false => ConfigIssueKind::Ignored {
                    cause: "`agent` applies only to a skill with `context: fork`.",
                    fix: "Add `context: fork`, or remove `agent`.",
                },
            };
            Some(ConfigIssue { location: locate_key(skill, "agent"), kind, rules: RuleTrace::default() })
        };
        self.table.entries.iter().map(|entry| &entry.definition).filter_map(check_skill).collect()
    }
}

fn list_override_issues(context: ClaudeContext, is_plugin_by_name: &FxHashMap<&str, bool>) -> Vec<ConfigIssue> {
    let mut entries: Vec<_> = context.settings().skill_overrides.iter().collect();
    entries.sort_unstable_by_key(|(name, _)| *name);
    let mut issues = Vec::new();
    for (name, entry) in entries.into_iter().filter(|(_, entry)| entry.value != Visibility::On) {
        let (kind, rule) = match is_plugin_by_name.get(name.as_str()) {
            Some(true) => {
                let kind = ConfigIssueKind::Ignored {
                    cause: "`skillOverrides` has no effect on a plugin's skills.",
                    fix: "Disable the plugin in `enabledPlugins`, or add the deny rule `Skill(plugin:skill)`.",
                };
                (kind, OVERRIDE_NOT_PLUGINS)
            }
            // The user's and the organisation's settings also serve other projects.
            None if !matches!(entry.layer, Layer::User | Layer::Managed) => {
                (ConfigIssueKind::MissingTarget { target_kind: "skill", name: name.clone() }, OVERRIDE_STATES)
            }
            _ => continue,
        };
        issues.push(ConfigIssue { location: entry.location.clone(), kind, rules: rule.into() });
    }
    issues
}

fn locate_key(definition: &SkillDefinition, key: &str) -> SettingLocation {
    definition.file().map_or(SettingLocation::Flag("--agents"), |path| SettingLocation::File {
        path: path.to_owned(),
        key_path: vec![key.to_owned()],
    })
}
