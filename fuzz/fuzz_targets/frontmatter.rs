//! Any text as a skill file of each client: split, repaired, listed, and run with that text as its arguments.
#![no_main]

use skillsim_model::parse::document;
use skillsim_model::{BehaviorMode, Client, ClientModel, Event, Target};
use skillsim_sim::runner::ModelRunner;
use skillsim_sim::{Plan, Scenario};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for client in Client::list_all() {
        let model = ClientModel::new(Target::from_pinned(client), BehaviorMode::Actual);
        let description = model.describe_client();
        let (root, sigil) = (description.project_roots[0].path, description.sigil.unwrap_or_default());
        let tree = serde_json::json!({
            format!("{root}/a/SKILL.md"): { "text": format!("---\n{text}") },
            format!("{root}/b/SKILL.md"): { "text": text },
        });
        let scenario = serde_json::json!({ "title": "fuzz", "client": client.id, "tree": tree, "steps": [{}] });
        let Ok(plan) = Plan::new(&serde_json::from_value::<Scenario>(scenario).expect("a valid scenario")) else {
            continue;
        };
        let mut runner = ModelRunner::start(&model, &plan);
        runner.apply_event(&Event::Read { path: "/repo/src/app.ts".into() });
        runner.apply_event(&Event::Turn { text: format!("{sigil}a {text}"), call: None, shell: None });
    }
    // Compared as text, since a NaN is not equal to itself.
    let (fast, library) = (document::parse_document(text).ok(), document::parse_with_library(text).ok());
    assert_eq!(format!("{fast:?}"), format!("{library:?}"), "the YAML fast path differs from the library");
});
