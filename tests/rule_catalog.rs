//! The rule catalogue against the suite and the docs.

use std::collections::HashSet;
use std::path::Path;
use std::process::Command;

use skillsim_conformance::evaluation;
use skillsim_conformance::subject::Model;
use skillsim_conformance::suite::NamedScenario;
use skillsim_model::{Basis, BehaviorMode, Client, ClientModel, RuleId, Target};
use skillsim_sim::runner::ModelRunner;

fn list_all_rules() -> impl Iterator<Item = (&'static Client, RuleId)> {
    Client::list_all().flat_map(|client| client.rules().iter().map(move |rule| (client, *rule)))
}

fn list_citing_scenarios(suite: &[NamedScenario], rule: RuleId) -> impl Iterator<Item = &NamedScenario> {
    suite.iter().filter(move |scenario| scenario.plan.rules().any(|cited| cited == rule))
}

fn assert_no_rules(description: &str, offenders: impl Iterator<Item = (&'static Client, RuleId)>) {
    let offenders: Vec<_> = offenders.map(|(client, rule)| format!("{}/{}", client.id, rule.id)).collect();
    assert!(offenders.is_empty(), "{description}: {}", offenders.join(" "));
}

#[test]
fn ids_are_unique_within_a_client() {
    let mut seen = HashSet::new();
    assert_no_rules("repeated ids", list_all_rules().filter(|(client, rule)| !seen.insert((client.id, rule.id))));
}

#[test]
fn every_rule_has_a_scenario() {
    let suite = skillsim::suite().unwrap();
    assert_no_rules(
        "rules with no scenario",
        list_all_rules().filter(|(_, rule)| list_citing_scenarios(&suite, *rule).next().is_none()),
    );
}

#[test]
fn every_deviation_has_a_scenario_that_states_it() {
    let suite = skillsim::suite().unwrap();
    let stated = suite.iter().flat_map(|scenario| &scenario.plan.steps).filter(|step| !step.actual.is_empty());
    let stated: Vec<_> = stated.flat_map(|step| &step.rules).collect();
    let is_stated = |rule: &RuleId| stated.contains(&rule);
    assert_no_rules(
        "deviations that no scenario states",
        list_all_rules().filter(|(_, rule)| rule.deviation.is_some() && !is_stated(rule)),
    );
}

/// Rules of inferred profiles whose mutants no probe detects, because another field gives the same result.
const MASKED: &str = "qwen/unquoted-colon droid/unquoted-colon openhands/hidden-directories \
    cline/bom cline/crlf cline/leading-whitespace cline/closing-fence";

#[test]
fn every_mutant_fails_an_expectation_that_cites_its_rule() {
    let suite = skillsim::suite().unwrap();
    let is_caught = |client: &'static Client, rule: RuleId| {
        let release = client.list_covering_releases().find(|release| rule.releases.contains(*release)).unwrap();
        let mutant = Model(ClientModel::new(Target { client, release }, BehaviorMode::Documented).with_mutation(rule));
        let scenarios = list_citing_scenarios(&suite, rule).filter(|scenario| scenario.plan.applies_to(release));
        let mut mismatches = scenarios.flat_map(|scenario| {
            evaluation::find_mismatches(&scenario.plan, release, &mutant.trace_plan(&scenario.plan))
        });
        mismatches.any(|mismatch| mismatch.rules.iter().any(|id| id == rule.id))
    };
    // `tests/loader_bugs` has the mutants of the specification's rules that no field of a profile implements.
    let has_mutant =
        |client: &Client, rule: RuleId| rule.basis != Basis::Unspecified && (client.is_agent || rule.has_effect);
    let is_masked =
        |client: &Client, rule: RuleId| MASKED.split(' ').any(|id| id == format!("{}/{}", client.id, rule.id));
    assert_no_rules(
        "mutants that survive, or are caught though masked",
        list_all_rules()
            .filter(|(client, rule)| has_mutant(client, *rule) && is_caught(client, *rule) == is_masked(client, *rule)),
    );
}

/// Run with `UPDATE_DOCS=1` to write them.
#[test]
fn generated_docs_are_up_to_date() {
    let mut pages = vec![
        ("docs/deviations.md".to_owned(), "rules --deviations --format markdown".to_owned()),
        ("docs/schema/scenario.json".to_owned(), "schema scenario".to_owned()),
        ("docs/schema/config.json".to_owned(), "schema config".to_owned()),
        ("docs/compatibility.md".to_owned(), "compatibility".to_owned()),
        ("docs/schema/client.json".to_owned(), "schema client".to_owned()),
        ("docs/schema/protocol.json".to_owned(), "schema protocol".to_owned()),
    ];
    pages
        .extend(Client::list_all().map(|Client { id, .. }| {
            (format!("docs/rules/{id}.md"), format!("rules --client {id} --format markdown"))
        }));
    for (page, command) in pages {
        let generated = Command::new(env!("CARGO_BIN_EXE_skillsim")).args(command.split(' ')).output().unwrap();
        assert!(generated.status.success());
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(&page);
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(&path, &generated.stdout).unwrap();
        }
        assert!(
            std::fs::read(path).ok() == Some(generated.stdout),
            "{page} is out of date: run this test with UPDATE_DOCS=1"
        );
    }
}

/// Rules that state, or whose scenarios show, that something does not happen, so that no decision cites them.
const UNCITED: &str = "claude-code/synced-off claude-code/paths-plugins claude-code/paths-nested \
    claude-code/add-dir-loser-same-folder codex/walk-worktree codex/list-descriptions \
    codex/list-order cursor/cloud-sync cursor/scope-and-typing copilot/walk-innermost \
    gemini/loc-no-nested gemini/fm-no-flags gemini/settings-comments \
    copilot/walk-invalid-repository copilot/manifest-confined copilot/config-user-syntax \
    gemini/invoke-no-arguments gemini/life-reload-extensions opencode/walk-not-down \
    opencode/fm-no-flags opencode/settings-comments opencode/permission-last-wins \
    opencode/permission-spares-user agentskills/fm-optional-keys agentskills/name-lenient \
    agentskills/catalog-described agentskills/invoke-edited-body";

/// `explain` and the fuzzer's counts rest on these citations.
#[test]
fn deciding_rule_is_cited_in_one_of_its_scenarios() {
    let suite = skillsim::suite().unwrap();
    let mut cited = HashSet::new();
    for client in Client::list_primary() {
        for release in client.list_covering_releases() {
            let model = ClientModel::new(Target { client, release }, BehaviorMode::Documented);
            for scenario in suite.iter().filter(|one| one.plan.client.id == client.id && one.plan.applies_to(release)) {
                let mut runner = ModelRunner::start(&model, &scenario.plan);
                for step in &scenario.plan.steps {
                    let fired =
                        runner.run_step(step).rules + runner.session.build_view(&runner.filesystem).collect_rules();
                    let own =
                        model.list_rules(&fired).filter(|rule| scenario.plan.rules().any(|own| own.id == rule.id));
                    cited.extend(own.map(|rule| (client.id, rule.id)));
                }
            }
        }
    }
    let is_exempt = |client: &Client, rule: &RuleId| {
        !(client.is_agent || rule.has_effect) || UNCITED.split(' ').any(|id| id == format!("{}/{}", client.id, rule.id))
    };
    let is_mismatch =
        |(client, rule): &(&Client, RuleId)| cited.contains(&(client.id, rule.id)) == is_exempt(client, rule);
    assert_no_rules(
        "rules that are never cited, or cited though exempt",
        list_all_rules().filter(|(client, _)| client.get_deriving_profile().is_none()).filter(is_mismatch),
    );
}
