//! Property test: no canary in any private position of any input survives a capture, and an accepted capture
//! resolves as the original does.

use std::cell::Cell;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use skillsim_model::{BehaviorMode, Client, ClientModel, LaunchOptions, Session, SessionEnvironment, Target};
use skillsim_sim::capture::{CaptureError, HostSession, capture_session};
use skillsim_sim::filesystem::OsFs;
use skillsim_sim::{ModelRunner, Plan};

/// `§` marks each position of a canary in the templates below.
const FRONTMATTER_LINES: &[&str] = &[
    "description: §",
    "description: \"§: §",
    "description: >-\n  §\n  §: §",
    "\"description\": '§' # §",
    "when_to_use: §",
    "§: §",
    "\"§\": [§, §]",
    "# §",
    "§",
    "\t§: §",
    "- §",
    "agent: §",
    "agent: call § now",
    "context: §",
    "skills: [§]",
    "paths: \"§/**\"",
    "globs:\n  - §",
    "user-invocable: true # §",
    "\"disable-model-invocation\": true",
    "fallback: §",
    "metadata: {§: §, author: §}",
    "metadata:\n  §: §\n  name: §",
    "allowed-tools: Bash(§)",
    "hooks:\n  §:\n    - command: curl §",
    "model: &§ !§ §",
    "? §\n: §",
];
/// `¶` is the frontmatter. Each layout ends with a body.
const FILE_LAYOUTS: &[&str] = &[
    "---\n¶\n---\n§\n",
    "---\n¶\n---\n# §\n!`§`\nname: §\n",
    "\u{feff}---\n¶\n---\n§",
    "---\n¶\n\nagent: § §\n",
    "--- §\n¶\n--- §\n§",
    "§\n---\n¶\n---\n",
    "\n---\n¶\n---\n§",
];
const SETTINGS_ENTRIES: &[&str] = &[
    r#""name": "§""#,
    r#""source": "§", "version": "§", "scope": "§""#,
    r#""§": {"name": "§", "§": true}"#,
    r#""env": {"§": "§", "CLAUDE_CODE_SIMPLE": "§"}"#,
    r#""permissions": {"allow": ["Bash(§)", "Skill(§)"], "deny": ["§"], "additionalDirectories": ["/§", "../§"]}"#,
    r#""skillOverrides": {"§": "off", "beta": "off"}"#,
    r#""skillOverrides": {"alpha": "§"}"#,
    r#""enabledPlugins": {"§@§": true}"#,
    r#""extraKnownMarketplaces": {"§": {"source": {"source": "git", "url": "https://§:§@§.com/§?§"}}}"#,
    r#""skills": {"paths": ["~/§-skills", "/§/§"], "disabled": ["§"]}"#,
    r#""projects": {"/§": {"§": 1}}, "disabledSkills": ["§"], "command": "§""#,
    "// §\n\"§\": 1",
    r#""§"#,
];
const SETTINGS_FILES: &[&str] = &[
    "repo/.claude/settings.json",
    "repo/.gemini/settings.json",
    "repo/opencode.json",
    "home/.claude/settings.json",
    "home/.claude.json",
    "home/.copilot/settings.json",
    "system/etc/claude-code/managed-settings.json",
];
const FIXED_FILES: &[(&str, &str)] = &[
    ("repo/.git/config", "[remote]\nurl = §"),
    ("repo/.git/info/exclude", "§\n"),
    ("repo/.gitignore", "# §\n§\n*.§\n[§]\n"),
    ("repo/CLAUDE.md", "§"),
    ("repo/AGENTS.md", "§"),
    ("repo/§.txt", "§"),
    ("repo/.mcp.json", r#"{"§": "§"}"#),
    ("repo/.claude/skills/alpha/run.sh", "§"),
    ("repo/.agents/skills/alpha/agents/openai.yaml", "interface: {§: §}\n# §\npolicy: {products: [codex, §]}"),
    ("repo/.gemini/commands/go.toml", "# §\ndescription = \"§\"\nprompt = \"§\"\n§ = 1"),
    ("home/.gitconfig", "[user]\nname = §\n[core]\nexcludesFile = ~/§/§.ignore\n"),
    ("home/§/§.ignore", "§\n"),
    (
        "home/.codex/config.toml",
        "model = \"§\"\n[mcp_servers.§]\nargs = [\"§\"]\n[[skills.config]]\nname = \"§\"\nenabled = false",
    ),
    ("home/.claude/.credentials.json", r#"{"§": "§"}"#),
    ("home/.claude/projects/§/§.jsonl", "§"),
    ("home/.dotfiles/skills/§.md", "§"),
    ("home/.claude/skills/gamma/§.txt", "§"),
];
/// Where the symlinks called `linked` lead, and whether a skill is there.
const SYMLINK_TARGETS: &[(&str, bool)] =
    &[("home/.dotfiles/§/linked", true), ("home/§/§", true), ("§/skills/§", true), ("home/.claude/§", false)];

#[derive(Debug)]
struct Case {
    client_index: usize,
    canary: String,
    /// The contents of the skills `alpha`, `beta`, `gamma` and `linked`, with `@` for the name.
    skills: Vec<String>,
    settings: Vec<String>,
    symlink_target: (&'static str, bool),
    uses_crlf: bool,
}

fn generate_cases() -> impl Strategy<Value = Case> {
    let select_some = |items: &'static [&'static str]| prop::collection::vec(prop::sample::select(items), 0..4);
    let skill = (select_some(FRONTMATTER_LINES), prop::sample::select(FILE_LAYOUTS))
        .prop_map(|(lines, layout)| layout.replace('¶', &format!("name: @\n{}", lines.join("\n"))));
    let settings = select_some(SETTINGS_ENTRIES).prop_map(|entries| format!("{{{}}}", entries.join(",\n")));
    let canary = prop::sample::select(&["canary", "CANARY7f3a", "sk-canary_key", "канарейка", "9081726354"][..]);
    let (skills, settings) = (prop::collection::vec(skill, 4), prop::collection::vec(settings, SETTINGS_FILES.len()));
    (0..Client::list_all().count(), canary, skills, settings, prop::sample::select(SYMLINK_TARGETS), any::<bool>())
        .prop_map(|(client_index, canary, skills, settings, symlink_target, uses_crlf)| Case {
            client_index,
            canary: canary.to_owned(),
            skills,
            settings,
            symlink_target,
            uses_crlf,
        })
}

fn create_host_session(case: &Case, root: &Path) -> HostSession {
    let plant_canary = |text: &str| text.replace('§', &case.canary);
    let create_parent = |file: &str| {
        let file = root.join(plant_canary(file));
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        file
    };
    let write_file = |file: &str, text: &str| {
        let text = if case.uses_crlf { text.replace('\n', "\r\n") } else { text.to_owned() };
        std::fs::write(create_parent(file), plant_canary(&text)).unwrap();
    };
    FIXED_FILES.iter().for_each(|(file, text)| write_file(file, text));
    SETTINGS_FILES.iter().zip(&case.settings).for_each(|(file, text)| write_file(file, text));
    let (target, has_skill) = case.symlink_target;
    for config in [".claude", ".agents"] {
        for ((owner, name), text) in [("repo", "alpha"), ("repo", "beta"), ("home", "gamma")].iter().zip(&case.skills) {
            write_file(&format!("{owner}/{config}/skills/{name}/SKILL.md"), &text.replace('@', name));
        }
        let symlink = create_parent(&format!("home/{config}/skills/linked"));
        std::os::unix::fs::symlink(root.join(plant_canary(target)), symlink).unwrap();
    }
    if has_skill {
        write_file(&format!("{target}/SKILL.md"), &case.skills[3].replace('@', "linked"));
    }
    let get_path = |name: &str| root.join(name).to_str().unwrap().to_owned();
    let variables =
        [("TOKEN", "§"), ("§", "1"), ("CLAUDE_CODE_SAFE_MODE", "§"), ("COPILOT_SKILLS_DIRS", "/§,~/§/none")];
    let env = variables.map(|(name, value)| (plant_canary(name), plant_canary(value))).into();
    HostSession {
        environment: SessionEnvironment {
            cwd: get_path("repo"),
            home: get_path("home"),
            system_root: get_path("system"),
            now: 0,
        },
        options: LaunchOptions { env, ..LaunchOptions::default() },
        accessed_files: Vec::new(),
    }
}

/// The sorted names in the menu and in the listing.
fn get_offered_names(session: &Session) -> [Vec<String>; 2] {
    let menu = session.build_menu().iter().map(|offer| offer.name.to_owned()).collect();
    [menu, session.conversation().listing.iter().map(|line| line.name.clone()).collect()].map(|mut names: Vec<_>| {
        names.sort();
        names
    })
}

#[test]
fn capture_contains_no_canary_and_resolves_like_the_original() {
    let config = Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let (case_count, accepted_count) = (config.cases, Cell::new(0));
    let result = TestRunner::new(config).run(&generate_cases(), |case| {
        let directory = tempfile::Builder::new().prefix(&case.canary).tempdir().unwrap();
        let host = create_host_session(&case, &directory.path().canonicalize().unwrap());
        let model = ClientModel::new(
            Target::from_pinned(Client::list_all().nth(case.client_index).unwrap()),
            BehaviorMode::Actual,
        );
        let capture = match capture_session(&model, &host) {
            Err(CaptureError::ResolutionChanged(_)) => return Ok(()),
            result => result.unwrap(),
        };
        accepted_count.update(|count| count + 1);
        let original = Session::start(&model, &OsFs, host.environment, host.options);
        let offered_names = get_offered_names(&original);
        // A skill's resolved name is published by design, and malformed frontmatter can put a canary in it.
        if !offered_names.iter().flatten().any(|name| name.contains(&case.canary)) {
            let published = format!("{}{:?}", capture.scenario.to_yaml(), capture.skill_names).to_lowercase();
            let leaks: Vec<_> = published
                .lines()
                .filter(|line| ["canary", "канар", "908172"].iter().any(|part| line.contains(part)))
                .collect();
            prop_assert!(leaks.is_empty(), "{leaks:#?}");
        }
        let replay = ModelRunner::start(&model, &Plan::new(&capture.scenario).unwrap());
        prop_assert_eq!(get_offered_names(&replay.session), offered_names);
        Ok(())
    });
    result.unwrap_or_else(|error| panic!("{error}"));
    assert!(accepted_count.get() * 10 >= case_count * 9, "only {} captures were accepted", accepted_count.get());
}
