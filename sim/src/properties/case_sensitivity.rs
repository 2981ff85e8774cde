//! Whether a scenario needs a case-sensitive filesystem.

use std::collections::BTreeSet;

use skillsim_model::ClientModel;

use super::observable_state::ensure_same_state;
use crate::plan::Plan;
use crate::runner::ModelRunner;

/// Whether two paths of `plan` differ only in case, or `model` behaves differently on a filesystem that ignores case.
pub fn depends_on_case(model: &ClientModel, plan: &Plan) -> bool {
    let paths: BTreeSet<_> = plan.all_changes().flat_map(|change| change.path.ancestors()).collect();
    if paths.iter().map(|path| path.to_lowercase()).collect::<BTreeSet<_>>().len() < paths.len() {
        return true;
    }
    let [mut sensitive, mut insensitive] =
        [false, true].map(|ignore_case| ModelRunner::start(model, &Plan { ignore_case, ..plan.clone() }));
    plan.steps.iter().any(|step| {
        let (expected, actual) = (sensitive.run_step(step), insensitive.run_step(step));
        ensure_same_state((&sensitive.session, &expected), (&insensitive.session, &actual)).is_err()
    })
}

#[cfg(test)]
mod tests {
    use skillsim_model::{BehaviorMode, Target};

    use super::*;

    #[test]
    fn only_colliding_or_differently_cased_paths_depend_on_case() {
        let check_tree = |paths: &[&str]| {
            let tree: String =
                paths.iter().map(|path| format!("  .claude/skills/{path}: {{ text: body }}\n")).collect();
            let text = format!("title: t\nclient: claude-code\ntree:\n{tree}steps:\n  - menu: {{ other: absent }}\n");
            let plan = Plan::load("t.yaml", &text).unwrap();
            depends_on_case(&ClientModel::new(Target::from_pinned(plan.client), BehaviorMode::Actual), &plan)
        };
        assert!(!check_tree(&["deploy/SKILL.md", "Review/SKILL.md"]));
        assert!(check_tree(&["deploy/skill.md"]));
        assert!(check_tree(&["deploy/SKILL.md", "Deploy/SKILL.md"]));
    }
}
