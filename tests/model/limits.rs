//! ReleaseRange and their ranges, and the stated limits, each at its edge.

use skillsim_model::parse::{document, yaml};
use skillsim_model::types::{SkipReason, text};
use skillsim_model::{BehaviorMode, Client, ClientModel, Event, Release, ReleaseRange, RuleTrace, Session, Target};

use crate::inspect_session;

#[test]
fn target_round_trips_and_rejects_old_release() {
    let target: Target = "claude-code@2.1.200".parse().unwrap();
    assert_eq!(
        (target.to_string(), serde_json::json!(target)),
        ("claude-code@2.1.200".into(), "claude-code@2.1.200".into())
    );
    assert_eq!(format!("{:?}", target.client), "claude-code");
    assert_eq!(
        "claude-code@2.1.199".parse::<Target>().unwrap_err().to_string(),
        "the rules of claude-code start at 2.1.200"
    );
    assert!("2.1.300-beta".parse::<Release>().is_err());
    let has_warning = |text: &str| text.parse::<Target>().unwrap().get_warning().is_some();
    assert_eq!(["claude-code@2.1.357", "claude-code", "claude-code@3.0.0"].map(has_warning), [false, false, true]);
    assert_eq!(
        Client::list_all().filter(|client| !client.is_agent).map(|client| client.id).collect::<Vec<_>>(),
        ["agentskills"]
    );
}

#[test]
fn release_range_is_half_open() {
    let range = ReleaseRange { since: Some(Release(1, 0, 1)), before: Some(Release(1, 0, 3)) };
    assert_eq!([0, 1, 2, 3].map(|patch| range.contains(Release(1, 0, patch))), [false, true, true, false]);
    assert_eq!(range.to_string(), ">=1.0.1, <1.0.3");
    assert_eq!([0, 1].map(|patch| Release(1, 0, patch).satisfies(&">=1.0.1".parse().unwrap())), [false, true]);
}

#[test]
fn size_variants_match_stated_tolerance() {
    inspect_session("claude-code", "tree: {x: text}", |model, runner, _| {
        let measure_bundled_skills = |model: &ClientModel| -> usize {
            let session =
                Session::start(model, &runner.filesystem, runner.session.environment().clone(), Default::default());
            let skills = session.list_skills().into_iter().flat_map(|skill| skill.definition.bundled);
            skills.map(|bundled| bundled.description_width).sum()
        };
        let variants = model.list_size_variants();
        assert_eq!(variants.each_ref().map(measure_bundled_skills), [0, 2 * measure_bundled_skills(model)]);
        assert_eq!(variants.map(|variant| variant.estimates.token_limit_factor), [0.8, 1.25]);
    });
}

#[test]
fn look_event_cites_no_rule() {
    assert!(inspect_session("claude-code", "tree: {x: text}", |_, _, rules| rules.is_empty()
        && rules == RuleTrace::default()));
    assert!(!inspect_session("claude-code", "tree: {x: text}\nsteps: [{do: clear}]", |_, _, rules| rules.is_empty()));
}

#[test]
fn paths_mut_covers_every_path() {
    assert_eq!(Event::Changed { paths: vec!["/a".into(), "/b".into()] }.paths_mut(), ["/a", "/b"]);
}

#[test]
fn frontmatter_size_limit_is_inclusive() {
    let of_size = |size: usize| {
        document::parse_document(&format!("a: {}", "w".repeat(size - 3))).map_err(|error| error.exceeds_limit)
    };
    assert!(of_size(document::MAX_BYTES).is_ok());
    assert_eq!(of_size(document::MAX_BYTES + 1), Err(true));
}

#[test]
fn aliases_are_allowed_up_to_a_size() {
    let of_size = |size: usize| {
        yaml::validate(&format!("a: &a 1\nb: *a\nc: {}", "w".repeat(size - 17))).map_err(|error| error.exceeds_limit)
    };
    assert_eq!([64 << 10, (64 << 10) + 1].map(of_size), [Ok(()), Err(true)]);
}

#[test]
fn quoted_or_closed_brackets_do_not_count_as_nesting() {
    let is_refused = |text: String| yaml::validate(&text).is_err_and(|error| error.exceeds_limit);
    assert!(!is_refused("- a ['b]'\n".repeat(200)));
    assert!(!is_refused("- it's [a]\n".repeat(200)));
    assert!(is_refused("[\"]\",\n".repeat(64) + &"[\"]\",".repeat(130)));
    assert!(is_refused("a: \"open\n".to_owned() + &"['x]', ".repeat(200)));
}

#[test]
fn oversized_frontmatter_is_not_analyzed() {
    let text = format!("---\nname: a\ndescription: A\nb: {}\n---\n", "w".repeat(document::MAX_BYTES));
    for (client, root) in [("opencode", ".opencode"), ("gemini", ".gemini")] {
        let tree = format!("tree: {{{root}/skills/a/SKILL.md: {text:?}}}");
        let reason = inspect_session(client, &tree, |_, runner, _| {
            runner.session.build_view(&runner.filesystem).skipped_files.remove(0).reason
        });
        assert!(matches!(reason, SkipReason::NotAnalyzed(_)), "{client}: {reason}");
    }
}

#[test]
fn unindented_continuation_is_rejected_at_its_line() {
    assert_eq!(document::parse_document("a: b\nc: \"d\ne\"\n").map_err(|error| error.line), Err(3));
}

#[test]
fn large_settings_file_is_read_completely() {
    let settings = "'{\"notes\": \"{{pad 300000}}\", \"skillOverrides\": {\"a\": \"off\"} }'";
    let tree = format!("tree: {{.claude/skills/a: skill, .claude/settings.json: {settings}}}");
    assert_eq!(
        inspect_session("claude-code", &tree, |_, runner, _| runner
            .session
            .build_view(&runner.filesystem)
            .skipped_files
            .remove(0)
            .reason),
        SkipReason::Disabled
    );
}

#[test]
fn codex_budget_follows_max_context_tokens() {
    let tree = "tree: {~/.codex/config.toml: 'skills.max_context_tokens = 100'}";
    assert_eq!(
        inspect_session("codex", tree, |_, runner, _| runner.session.build_view(&runner.filesystem).budget),
        Some(400)
    );
}

#[test]
fn default_options_are_not_serialized() {
    let options = skillsim_model::LaunchOptions { bare: true, ..Default::default() };
    assert_eq!(serde_json::json!(options), serde_json::json!({ "bare": true }));
}

#[test]
fn names_are_ordered_as_javascript_orders_them() {
    let by_locale_compare = [
        "_x", "-y", ".a", "~", "€", "10", "9", "a", "A", "a _", "a b", "a_b", "a-b", "ab", "éa", "eb", "Eb", "ez", "f",
        "Z",
    ];
    for prefix in ["", "/a/long/prefix/", "é", "/a/long/é/prefix/"] {
        let names = by_locale_compare.map(|name| format!("{prefix}{name}"));
        for (index, name) in names.iter().enumerate() {
            for (other_index, other) in names.iter().enumerate() {
                assert_eq!(text::Collated(name).cmp(&text::Collated(other)), index.cmp(&other_index), "{name} {other}");
            }
        }
    }
}

#[test]
fn project_roots_are_under_client_directory() {
    let roots = ClientModel::new("claude-code".parse().unwrap(), BehaviorMode::Actual).describe_client().project_roots;
    assert_eq!(
        roots.iter().map(|root| root.path).collect::<Vec<_>>(),
        [".claude/skills", ".claude/commands", ".claude/agents"]
    );
}

#[test]
fn scan_limit_reports_only_directories_and_skill_files() {
    let tree =
        "tree: {'.agents/skills/a/DATA{1..20000}': '', .agents/skills/a/SKILL.md: skill, .agents/skills/a/sub: skill}";
    let skipped_paths = inspect_session("codex", tree, |_, runner, _| {
        let mut files = runner.session.build_view(&runner.filesystem).skipped_files;
        files.retain(|file| file.reason == SkipReason::PastScanLimit);
        files.into_iter().map(|file| String::from(file.path)).collect::<Vec<_>>()
    });
    assert_eq!(skipped_paths, ["/repo/.agents/skills/a/SKILL.md", "/repo/.agents/skills/a/sub/SKILL.md"]);
}
