//! Derives the least capability that a scenario requires from its contents.

use skillsim_model::types::{DefinitionKind, SkipReason};
use skillsim_model::{AbsolutePath, BehaviorMode, ClientModel, Event, LaunchOptions, Target};

use super::{Plan, sentinel};
use crate::ModelRunner;
use crate::filesystem::{Change, Node, get_home, get_repository};
use crate::scenario::RequiredCapability;

pub(super) fn derive_required_capability(plan: &Plan) -> RequiredCapability {
    let model = ClientModel::new(Target::from_pinned(plan.client), BehaviorMode::Documented);
    let project_roots = model.describe_client().project_roots;
    let mut expected_values = plan.steps.iter().flat_map(|step| &step.checks).flat_map(|check| &check.expected.0);
    let depends_on_session = plan.host_files.is_some()
        || *plan.cwd != *get_repository()
        || plan.options != LaunchOptions::default()
        || plan.rules().any(|rule| project_roots.iter().any(|root| root.rule == rule))
        || expected_values.any(|values| values.iter().any(|value| value == sentinel::BUNDLED));
    if depends_on_session {
        return RequiredCapability::Discovery;
    }
    let changes = list_relevant_changes(plan);
    let skill_roots = project_roots.iter().filter(|root| root.kind == DefinitionKind::Skill);
    let mut skill_roots = skill_roots.map(|root| get_repository().join(root.path));
    match skill_roots.find(|root| !changes.is_empty() && changes.iter().all(|change| change.path.is_below(root))) {
        Some(root) if has_independent_files(plan, &model, &root, &changes) => RequiredCapability::Parsing,
        Some(_) => RequiredCapability::Scanning,
        None => RequiredCapability::Discovery,
    }
}

/// Omits what no client reads by itself: the base fixture, symlink targets in other directories, and empty source files.
fn list_relevant_changes(plan: &Plan) -> Vec<&Change> {
    let git_directory = get_repository().join(".git");
    let mut excluded_paths: rustc_hash::FxHashSet<&AbsolutePath> = [&*git_directory].into_iter().collect();
    excluded_paths.extend(plan.all_changes().filter_map(|change| match &change.node {
        Node::Symlink(target) if !target.is_within(get_repository()) && !target.is_within(get_home()) => {
            Some(&**target)
        }
        _ => None,
    }));
    let is_relevant = |change: &&Change| match &change.node {
        Node::Directory if [get_home(), get_repository()].contains(&&*change.path) => false,
        Node::File(template) if template.size() == 0 && !change.path.contains("/.") => false,
        _ => !change.path.ancestors().any(|path| excluded_paths.contains(path)),
    };
    plan.all_changes().filter(is_relevant).collect()
}

/// Whether `changes` are only `root/NAME/SKILL.md` files whose outcomes depend on nothing but their own text.
fn has_independent_files(plan: &Plan, model: &ClientModel, root: &AbsolutePath, changes: &[&Change]) -> bool {
    let is_skill_file = |change: &&Change| {
        let relative_path = change.path.strip_directory(root).unwrap_or_default();
        let directory = relative_path.strip_suffix("/SKILL.md");
        matches!(change.node, Node::File(_))
            && directory.is_some_and(|name| !name.starts_with('.') && !name.contains('/'))
    };
    let is_static =
        plan.steps.iter().all(|step| step.changes.is_empty() && matches!(step.event, Event::Look | Event::Turn { .. }));
    if !is_static || !changes.iter().all(is_skill_file) {
        return false;
    }
    let runner = ModelRunner::start(model, plan);
    let skipped_files = runner.session.build_view(&runner.filesystem).skipped_files;
    skipped_files.iter().all(|file| {
        matches!(file.reason, SkipReason::InvalidFrontmatter(_) | SkipReason::Disabled | SkipReason::NotInvocable)
    })
}
