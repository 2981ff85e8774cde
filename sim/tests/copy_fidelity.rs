//! Property test: a mirror or a capture of a generated tree gives the session that the tree itself gives.

use std::collections::BTreeSet;

use skillsim_model::{
    AbsolutePath, BehaviorMode, Client, ClientModel, FileSystem, Session, SessionEnvironment, Target,
};
use skillsim_sim::capture::{CaptureError, HostSession, capture_session};
use skillsim_sim::filesystem::{Change, MemoryFs, Node, OsFs, TempFileSystem};
use skillsim_sim::generate::{Case, ScenarioStrategy};
use skillsim_sim::mirror::Mirror;

const CASE_COUNT: u64 = 100;

/// Runs `check` on generated trees on disk, for each client that has a resolver. Returns the number of trees.
fn check_generated_trees(mut check: impl FnMut(&ClientModel, &Case, HostSession)) -> usize {
    let mut tree_count = 0;
    for client in Client::list_primary().filter(|client| client.defined.is_none()) {
        let model = ClientModel::new(Target::from_pinned(client), BehaviorMode::Actual);
        let strategy = ScenarioStrategy::from_client(client).unwrap();
        for case in (0..CASE_COUNT).filter_map(|number| strategy.generate_cases(1, number).next()) {
            let disk = TempFileSystem::new().unwrap();
            disk.apply_changes(&case.plan.tree).unwrap();
            let (mut environment, options) = case.plan.get_launch_arguments(disk.context());
            // Only scenarios can set these. No command has a flag for them.
            let has_flags = options.settings.is_none() && options.agents.is_none();
            // Codex's budget counts a path without the system root, which therefore must not contain the tree.
            if has_flags && !(client.id == "codex" && case.plan.uses_system_root()) {
                if !case.plan.uses_system_root() {
                    environment.system_root += "/system";
                }
                check(&model, &case, HostSession { environment, options, accessed_files: Vec::new() });
                tree_count += 1;
            }
        }
    }
    tree_count
}

/// One line for each skill: its name, its file, the names that run it, and whether it is listed with a description.
fn describe_skills(session: &Session, fs: &dyn FileSystem, map_path: impl Fn(&str) -> String) -> BTreeSet<String> {
    let skills = session.build_view(fs).skills.into_iter().map(|skill| {
        let file = skill.skill.definition.file().map(|_| map_path(&skill.skill.definition.canonical_path));
        let has_description = skill.listing_entry.map(|entry| entry.description.is_some());
        format!("{} {file:?} {:?} {has_description:?}", skill.skill.name, skill.typed_names)
    });
    skills.collect()
}

#[test]
fn mirror_resolves_like_the_original() {
    let mut failures = Vec::new();
    let tree_count = check_generated_trees(|model, case, HostSession { environment, options, .. }| {
        let repository = environment.home().resolve("../../repo").unwrap();
        let mirror = Mirror::from_session(model, &OsFs, &repository, &environment, &options, &[]);
        let [cwd, home] = [&environment.cwd, &environment.home].map(|path| mirror.map_path(path));
        let mut copy = MemoryFs::new(false);
        copy.apply_changes(&[Change { path: AbsolutePath::new(&home).to_owned(), node: Node::Directory }]);
        copy.apply_changes(&mirror.changes);
        let mut copy_options = mirror.map_options(model.target.client, &options);
        copy_options.trusted.iter_mut().for_each(|directory| *directory = mirror.map_path(directory));
        let copy_environment = SessionEnvironment { cwd, home, system_root: "/".to_owned(), now: environment.now };
        let actual =
            describe_skills(&Session::start(model, &copy, copy_environment, copy_options), &copy, str::to_owned);
        let expected =
            describe_skills(&Session::start(model, &OsFs, environment, options), &OsFs, |path| mirror.map_path(path));
        if actual != expected {
            let differences: Vec<_> = expected.symmetric_difference(&actual).take(4).collect();
            failures.push(format!("{differences:#?}\n{}", case.scenario.to_yaml()));
        }
    });
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} of {tree_count} differ:\n{}",
        failures.len(),
        failures[..failures.len().min(3)].join("\n")
    );
}

#[test]
fn capture_is_rarely_refused() {
    let mut refusals = Vec::new();
    let tree_count = check_generated_trees(|model, case, host| match capture_session(model, &host) {
        Ok(_) | Err(CaptureError::NoSkills) => {}
        Err(error) => refusals.push(format!("{error}\n{}", case.scenario.to_yaml())),
    });
    refusals.sort_by_key(String::len);
    assert!(
        refusals.len() * 10 <= tree_count,
        "{} of {tree_count} are refused:\n{}",
        refusals.len(),
        refusals[..refusals.len().min(3)].join("\n")
    );
}
