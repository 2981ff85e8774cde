//! The skills that a session gains when the agent accesses a file: nested ones, and those that wait on `paths`.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::GenericResolver;
use super::profile::{Field, NestedRoots, PendingCopy};
use crate::fs::{AbsolutePath, AbsolutePathBuf};
use crate::resolver::Context;
use crate::rules::RuleTrace;
use crate::types::text::Collated;
use crate::types::{Scope, SkillDefinition, SkipReason, SkippedFile};

#[derive(Clone, Debug, Default)]
pub(super) struct DynamicSkills {
    /// The skills with `paths`, whether or not a file has matched.
    pub pending: Vec<Arc<SkillDefinition>>,
    /// The skills gained since the start, highest precedence first.
    pub active: Vec<Arc<SkillDefinition>>,
    pub visited_directories: FxHashSet<AbsolutePathBuf>,
}

impl GenericResolver {
    /// Takes the skills with `paths` out of `initial_skills`. Only the first of each name can become active.
    pub(super) fn extract_pending_skills(&mut self, skipped: &mut Vec<SkippedFile>) {
        let takes_name = self.profile.pending_copy == PendingCopy::TakesName;
        let (rule, mut pending, mut path_by_name) =
            (self.get_rule_if(Field::PendingCopy, takes_name), Vec::new(), FxHashMap::default());
        self.initial_skills.retain(|skill| {
            let has_paths = skill.frontmatter.paths.is_some();
            let winner = path_by_name.get(&skill.base_name).filter(|_| has_paths || takes_name).cloned();
            if winner.is_some() {
                skipped.push(SkippedFile::new(
                    &skill.path,
                    SkipReason::Shadowed { name: skill.base_name.clone(), winner },
                    rule,
                ));
                return false;
            }
            if has_paths {
                path_by_name.insert(skill.base_name.clone(), skill.path.clone());
                pending.push(skill.clone());
            }
            !has_paths
        });
        self.dynamic = DynamicSkills { pending, ..DynamicSkills::default() };
    }

    /// Returns whether the session gained a skill.
    pub(super) fn handle_file_access(&mut self, context: Context, file: &AbsolutePath, trace: &mut RuleTrace) -> bool {
        trace.record(self.get_rule(Field::NestedRoots));
        trace.record(self.get_rule_if(Field::PathsKey, !self.dynamic.pending.is_empty()));
        let cwd = context.environment.start_directory();
        let Some(relative_path) = file.strip_directory(cwd) else { return false };
        let mut roots = Vec::new();
        if self.profile.nested_roots == NestedRoots::OnFileAccess {
            for directory in file.ancestors().skip(1).take_while(|directory| *directory != cwd) {
                if self.dynamic.visited_directories.insert(directory.to_owned()) {
                    roots.extend(self.list_nested_roots(context.fs, directory));
                }
            }
        }
        let mut discovery = std::mem::take(&mut self.discovery);
        let mut gained = self.load_roots(context, roots, &mut discovery);
        self.discovery = discovery;

        let DynamicSkills { pending, active, .. } = &mut self.dynamic;
        pending.extend(gained.extract_if(.., |skill| skill.frontmatter.paths.is_some()));
        let is_match = |skill: &&Arc<SkillDefinition>| {
            skill.frontmatter.paths.as_ref().is_some_and(|paths| paths.matches_path_or_ancestor(relative_path))
        };
        gained.extend(pending.iter().filter(is_match).cloned());
        if gained.is_empty() {
            return false;
        }
        // The skills of the project as a whole precede the nested ones, which are ordered by directory.
        active.append(&mut gained);
        active.sort_by(|left, right| {
            let [left, right] = [left, right].map(|skill| {
                let directory =
                    if skill.origin.scope == Scope::Nested { skill.origin.base_directory.as_str() } else { "" };
                [&skill.base_name, directory, skill.path.as_str()].map(Collated)
            });
            left.cmp(&right)
        });
        active.dedup_by(|skill, previous| skill.path == previous.path);
        true
    }
}
