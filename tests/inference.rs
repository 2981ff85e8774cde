//! Client definitions from end to end: inference, `--client FILE.yaml`, and the scenarios that a profile yields.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::Command;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use skillsim_conformance::Subject;
use skillsim_conformance::infer::{Inference, Prober};
use skillsim_conformance::reference::Reference;
use skillsim_conformance::subject::{InProcess, Model};
use skillsim_conformance::trace::Recording;
use skillsim_model::clients::generic::profile::ModelInvocation;
use skillsim_model::clients::generic::roots::{Level, LevelOrder, RootGroup, WithoutRepository};
use skillsim_model::clients::generic::{ClientProfile, Field};
use skillsim_model::{BehaviorMode, Client, ClientModel, Release, Target};
use skillsim_sim::generate::{ScenarioStrategy, create_seeded_runner};
use skillsim_sim::plan::ObservationKind;
use strum::VariantArray;

const TYPED_PREFIXES: [&str; 3] = ["/", "/skill:", "$"];

const DEFINITION: &str = "format: 1
id: acme
title: Acme
release: 1.2.3
profile:
  roots:
    - { level: home, paths: [.acme/skills] }
    - { level: ancestors, paths: [.acme/skills, .agents/skills], order: outermost-first }
  typed-prefix: /
  recursion: groups
  bom: reject
";

fn infer_profile(subject: &dyn Subject, config_directories: &[String], typed_prefixes: &[String]) -> Inference {
    let (client_id, known_profile) = (subject.target().client.id, &ClientProfile::default());
    let mut prober =
        Prober { subject, client_id, config_directories, known_profile, typed_prefixes, results: Vec::new() };
    let inference = prober.infer_profile().unwrap_or_else(|error| panic!("{client_id}: {error}"));
    let details: Vec<_> = inference.residuals.iter().flat_map(|residual| &residual.details).collect();
    assert!(details.is_empty(), "{client_id}: {details:#?}\ninferred: {}", serde_json::json!(inference.profile));
    inference
}

/// Each of `paths` is in one group at one of `levels`, or in none.
fn groups_strategy(
    paths: &'static [&str],
    levels: &'static [Level],
    min_count: usize,
) -> impl Strategy<Value = Vec<RootGroup>> {
    let options = (select(levels), select(WithoutRepository::VARIANTS), select(LevelOrder::VARIANTS), 1..3_usize);
    let paths = subsequence(paths, min_count..=paths.len()).prop_shuffle();
    (paths, prop::collection::vec(options, 3)).prop_map(|(mut paths, options)| {
        let create_group = |(level, without_repository, order, path_count): (_, _, _, usize)| {
            let paths = paths.drain(..path_count.min(paths.len())).map(str::to_owned).collect();
            RootGroup { level, paths, without_repository, order }
        };
        options.into_iter().map(create_group).collect()
    })
}

fn profile_strategy() -> impl Strategy<Value = ClientProfile> {
    let project = groups_strategy(&[".acme/skills", ".agents/skills", ".claude/skills"], &Level::VARIANTS[..5], 1);
    let home = groups_strategy(&[".acme/skills", ".config/acme/skills", ".agents/skills"], &[Level::Home], 1);
    let main = groups_strategy(&[".acme/skills", ".agents/skills"], &[Level::MainCheckout], 1);
    let roots = (project, home, prop::option::weighted(0.3, main));
    let roots =
        roots.prop_map(|(project, home, main)| [project, home, main.unwrap_or_default()].concat()).prop_shuffle();
    let choices = prop::collection::vec(prop_oneof![2 => Just(0), 3 => 0..12_usize], Field::VARIANTS.len());
    let prefix = prop::option::of(select(&TYPED_PREFIXES[..]));
    (roots, choices, prefix, prop::option::of(2..8_usize), any::<bool>()).prop_map(
        |(roots, choices, prefix, max_depth, excludes_modules)| {
            let mut profile =
                ClientProfile { roots, typed_prefix: prefix.map(str::to_owned), ..ClientProfile::default() };
            Field::VARIANTS.iter().zip(choices).for_each(|(field, index)| profile.set_choice(*field, index));
            profile.max_depth = max_depth.and_then(NonZeroUsize::new);
            profile.excluded_directories.extend(excludes_modules.then(|| "node_modules".to_owned()));
            // Otherwise no probe could tell which copy of a name has precedence.
            if skillsim_conformance::probes::needs_calls(&ClientProfile {
                model_invocation: ModelInvocation::Supported,
                ..profile.clone()
            }) {
                profile.model_invocation = ModelInvocation::Supported;
            }
            profile.canonicalize();
            profile
        },
    )
}

fn create_model(id: &str, profile: ClientProfile) -> ClientModel {
    let client = Client::from_profile(id, Release(1, 0, 0), profile).unwrap();
    ClientModel::new(Target::from_pinned(client), BehaviorMode::Actual)
}

#[test]
fn random_profile_is_recovered_from_its_adapter() {
    let case_number = Cell::new(0);
    let check_profile = |profile: ClientProfile| {
        let model = create_model(&format!("random-{}", case_number.replace(case_number.get() + 1)), profile.clone());
        model.target.client.register();
        let adapter = InProcess { target: model.target, make: || Reference::new(&model) };
        println!("drawn: {}", serde_json::json!(profile));
        let inferred = infer_profile(&adapter, &[".acme".to_owned()], &TYPED_PREFIXES.map(str::to_owned)).profile;
        let profiles = serde_json::json!({ "drawn": profile, "inferred": inferred });
        let models = [model, create_model("inferred", inferred)];
        let strategy = ScenarioStrategy::from_client(model.target.client).unwrap();
        for case in (0..40).filter_map(|number| strategy.generate_cases(1, number).next()) {
            let [expected, actual] = models.map(|model| {
                let mut trace = Model(model).trace_plan(&case.plan);
                trace.iter_mut().for_each(|step| step.0.retain(|key, _| key.kind != ObservationKind::Menu));
                trace
            });
            prop_assert!(expected == actual, "{profiles}\n{}", case.scenario.to_yaml());
        }
        Ok(())
    };
    // Shrinking would repeat the inference hundreds of times.
    create_seeded_runner(16).run(&profile_strategy().no_shrink(), check_profile).unwrap();
}

#[test]
fn shipped_profiles_are_inferred_from_their_recordings() {
    for client in Client::list_inferred().filter(|client| client.unchecked_reason.is_none()) {
        let target = Target::from_pinned(client);
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("scenarios/traces/{target}.json"));
        let profile = client.profile().unwrap();
        let directories = Vec::from_iter(profile.list_own_directories());
        let inference = infer_profile(&Recording::read(&path).unwrap(), &directories, profile.typed_prefix.as_slice());
        assert_eq!(inference.profile, *profile, "{target}");
    }
}

/// A directory that has `acme.yaml` and an empty home.
struct Workspace(tempfile::TempDir);

impl Workspace {
    fn new() -> Self {
        let workspace = Self(tempfile::tempdir().unwrap());
        workspace.write_file("acme.yaml", DEFINITION);
        workspace.write_file("home/empty", "");
        workspace
    }

    fn write_file(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    /// Runs skillsim, and returns its output. In `arguments`, `$0` is skillsim and `$DIR` is the directory.
    #[track_caller]
    fn assert_output(&self, arguments: &str, exit_code: i32, expected_substrings: &[&str]) -> String {
        let (program, directory) = (env!("CARGO_BIN_EXE_skillsim"), self.0.path().to_str().unwrap());
        let arguments = arguments.split(' ').map(|word| word.replace("$0", program).replace("$DIR", directory));
        let output = Command::new(program).args(arguments).current_dir(directory).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(exit_code), "{text}");
        expected_substrings.iter().for_each(|expected| assert!(text.contains(expected), "no {expected:?} in {text}"));
        text
    }
}

const ADAPTER: &str = "--timeout 300 -- $0 adapter --model $DIR/acme.yaml";

#[test]
fn infer_writes_a_definition_and_then_shows_changes() {
    let workspace = Workspace::new();
    let command = format!("infer --config-dir .acme --output new.yaml --cases 3 {ADAPTER}");
    workspace.assert_output(&command, 0, &["3 of 3 generated trees agree"]);
    let text = std::fs::read_to_string(workspace.0.path().join("new.yaml")).unwrap();
    assert_eq!(text.split_once("profile:").unwrap().1, DEFINITION.split_once("profile:").unwrap().1);
    workspace.write_file("acme.yaml", &DEFINITION.replace("  bom: reject\n", ""));
    workspace.assert_output(&command, 0, &["- bom: A file that starts with", "+ bom: A byte order mark may"]);
}

#[test]
fn infer_saves_an_example_of_what_no_profile_predicts() {
    let workspace = Workspace::new();
    let adapter = "--timeout 300 -- $0 adapter --model claude-code";
    workspace.assert_output(&format!("infer --output other.yaml {adapter}"), 1, &["No profile predicts"]);
    let example = "conform fuzz-findings/other-probe.yaml";
    workspace.assert_output(&format!("{example} --model other.yaml"), 1, &["1 fail"]);
    workspace.assert_output(&format!("{example} --client other.yaml {adapter}"), 0, &["1 pass"]);
}

#[test]
fn definition_holds_an_adapter_to_its_profile_and_stored_results_open_without_it() {
    let workspace = Workspace::new();
    let options = "--client ./acme.yaml --save run.json --record trace.json";
    workspace.assert_output(
        &format!("conform {options} {ADAPTER} --wrong bom"),
        1,
        &["8 pass", "1 fail", "./acme.yaml@1.2.3"],
    );
    workspace.assert_output(
        &format!("fuzz --client ./acme.yaml --cases 30 --no-shrink {ADAPTER} --wrong precedence"),
        1,
        &["1 disagreements"],
    );
    std::fs::remove_file(workspace.0.path().join("acme.yaml")).unwrap();
    workspace.assert_output("report run.json", 1, &["bom (acme)"]);
    workspace.assert_output("conform --replay trace.json", 1, &["8 pass", "1 fail"]);
    workspace.assert_output("compatibility trace.json", 0, &["| acme | 1.2.3 | `.acme/skills`, `~/.acme/skills` |"]);
}

#[test]
fn list_takes_a_definition_and_all_has_the_clients_in_use() {
    let workspace = Workspace::new();
    workspace.write_file(".acme/skills/deploy/SKILL.md", "---\nname: deploy\ndescription: Deploys\n---\n");
    workspace.write_file("home/.config/goose/config.yaml", "");
    let options = "--home home --system-root home --format json";
    workspace.assert_output(&format!("list --client acme.yaml {options}"), 0, &["acme@1.2.3", "deploy"]);
    let output = workspace.assert_output(&format!("list --client all {options}"), 0, &["goose@", "codex@"]);
    assert!(!output.contains("qwen@"), "{output}");
}

#[test]
fn invalid_definition_is_refused_with_file_line_and_cause() {
    let workspace = Workspace::new();
    for (text, expected) in [
        (DEFINITION.replace("bom: reject", "bom: maybe"), "acme.yaml:11: profile.bom: unknown variant `maybe`"),
        (
            format!("{DEFINITION}driver:\n  package: {{}}\n  executable: a\n  args: []\n"),
            "acme.yaml:13: `package` needs",
        ),
        (DEFINITION.split_once("profile:").unwrap().0.to_owned(), "`profile` has no `roots`"),
    ] {
        workspace.write_file("acme.yaml", &text);
        workspace.assert_output("rules --client acme.yaml", 2, &[expected]);
    }
}
