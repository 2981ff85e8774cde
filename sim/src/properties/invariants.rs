//! Properties of a single session.

use skillsim_model::types::{DefinitionKind, Scope, SkillDefinition};
use skillsim_model::{AbsolutePath, Event, FileSystem, Outcome, Session};

use super::{
    Check, CheckResult, Property, StepState, Violation, ensure, ensure_equal, is_rule_active, observable_state,
};
use crate::runner::ModelRunner;

pub(super) static PROPERTIES: &[Property] = &[
    Property {
        id: "plugins-keep-out",
        statement: "No name of a local skill or command that was loaded at startup runs a plugin skill when typed.",
        rule_ids: &["claude-code/plugin-name"],
        check: Check::Invariant(check_plugins_keep_out),
    },
    Property {
        id: "nested-waits",
        statement: "A skill in a subdirectory of the launch directory loads only after a file access in that subdirectory, `/add-dir` or `/cd`.",
        rule_ids: &[],
        check: Check::Invariant(check_nested_waits),
    },
    Property {
        id: "touch-twice",
        statement: "Accessing a file a second time changes nothing.",
        rule_ids: &[],
        check: Check::Invariant(check_touch_twice),
    },
    Property {
        id: "one-target-once",
        statement: "Of the local skills and commands that load together, no two are the same file, except in bare mode.",
        rule_ids: &["claude-code/link-once", "codex/link-once", "copilot/link-once"],
        check: Check::Invariant(check_one_target_once),
    },
    Property {
        id: "reload-is-fresh",
        statement: "After a reload, the personal and project roots give the same skills as in a new session, except for YAML that is repaired only once.",
        rule_ids: &[
            "claude-code/live-reload",
            "codex/live-reload",
            "copilot/live-reload",
            "gemini/life-reload",
            "opencode/life-reload",
        ],
        check: Check::Invariant(check_reload_is_fresh),
    },
    Property {
        id: "bodies-outlive-files",
        statement: "A body stays in the conversation as it was until the conversation is cleared, compacted or ended.",
        rule_ids: &["claude-code/life-body-stays", "codex/run-mention", "copilot/run-typed"],
        check: Check::Invariant(check_bodies_outlive_files),
    },
    Property {
        id: "loaded-or-explained",
        statement: "Every skill file that is read is either loaded or has a skip reason, and never both.",
        rule_ids: &[],
        check: Check::Invariant(check_loaded_or_explained),
    },
];

/// Whether `skill` loads with its root, as opposed to after a file access.
fn is_loaded_at_startup(skill: &SkillDefinition) -> bool {
    matches!(skill.origin.scope, Scope::Enterprise | Scope::Personal | Scope::Project | Scope::Added)
        && skill.frontmatter.paths.is_none()
}

fn check_plugins_keep_out(state: &StepState) -> CheckResult {
    let skills = &state.view.skills;
    let is_local = |name: &str| {
        skills.iter().any(|other| other.skill.name == name && is_loaded_at_startup(&other.skill.definition))
    };
    let mut typed =
        skills.iter().filter(|skill| skill.skill.origin().scope == Scope::Plugin).flat_map(|skill| &skill.typed_names);
    typed.try_for_each(|name| ensure(!is_local(name), || Violation::PluginTookName { name: name.to_string() }))
}

fn check_nested_waits(state: &StepState) -> CheckResult {
    let Some(start) = state.fs.canonicalize(AbsolutePath::new(&state.plan.cwd)) else { return Ok(()) };
    let was_accessed = |dir: &AbsolutePath| {
        let accesses =
            |event: &Event| event.clone().paths_mut().iter().any(|path| AbsolutePath::new(path).is_within(dir));
        let mut events =
            state.list_events().filter(|event| !matches!(event, Event::Changed { .. } | Event::Search { .. }));
        state.plan.options.add_dirs.iter().any(|added| added == dir.as_str())
            || state.mentioned_paths.iter().any(|file| file.is_within(dir))
            || events.any(accesses)
    };
    let skills = state
        .session
        .list_skills()
        .into_iter()
        .map(|entry| &entry.definition)
        .filter(|skill| skill.origin.plugin.is_none());
    let mut nested_skills = skills.filter(|skill| {
        !matches!(skill.origin.scope, Scope::Personal | Scope::Custom) && skill.origin.base_directory.is_below(&start)
    });
    nested_skills.try_for_each(|skill| {
        ensure(was_accessed(&skill.origin.base_directory), || Violation::LoadedEarly { path: skill.path.clone() })
    })
}

fn check_touch_twice(state: &StepState) -> CheckResult {
    if !matches!(state.get_event(), Event::Read { .. } | Event::Write { .. } | Event::Mention { .. }) {
        return Ok(());
    }
    let mut repeated = state.session.clone();
    let outcome = repeated.handle_event(state.fs, state.get_event());
    observable_state::ensure_same_state((state.session, &Outcome::default()), (&repeated, &outcome))
}

fn check_one_target_once(state: &StepState) -> CheckResult {
    if !matches!(state.get_event(), Event::Restart | Event::Reload) || state.plan.ignore_case || state.plan.options.bare
    {
        return Ok(());
    }
    // A skill of an added directory can have two names, which counts as one load.
    let mut paths: Vec<_> = state
        .session
        .list_skills()
        .into_iter()
        .filter(|entry| is_loaded_at_startup(&entry.definition))
        .map(|entry| &entry.definition.path)
        .collect();
    paths.sort();
    paths.dedup();
    let mut targets: Vec<_> = paths.into_iter().filter_map(|path| state.fs.canonicalize(path)).collect();
    targets.sort();
    targets
        .windows(2)
        .try_for_each(|pair| ensure(pair[0] != pair[1], || Violation::LoadedTwice { path: pair[0].clone() }))
}

fn check_reload_is_fresh(state: &StepState) -> CheckResult {
    // After `/cd`, a session reads other settings than a new one. After `/add-dir`, the added directory can take a file
    // from a root of lower precedence.
    let added_outranks = is_rule_active(state.session.model(), "copilot/order-scopes");
    if *state.get_event() != Event::Reload
        || state.plan.options.disable_slash_commands
        || state
            .list_events()
            .any(|event| matches!(event, Event::Cd { .. }) || added_outranks && matches!(event, Event::AddDir { .. }))
    {
        return Ok(());
    }
    let list_root_skills = |session: &Session| {
        let skills = session.list_skills().into_iter().map(|entry| &entry.definition);
        let watched = skills.filter(|skill| {
            is_loaded_at_startup(skill) && matches!(skill.origin.scope, Scope::Personal | Scope::Project)
        });
        // A reload keeps the set of plugins, on which fallback skills and plugin directories depend.
        let is_plugin = |skill: &SkillDefinition| {
            skill.directory().is_some_and(|dir| state.fs.get_file_type(&dir.join(".claude-plugin")).is_some())
        };
        let is_repaired_once = |skill: &SkillDefinition| {
            skill.frontmatter.issue.is_some() && is_rule_active(session.model(), "opencode/life-repairs-once")
        };
        let stable =
            watched.filter(|skill| !skill.frontmatter.is_fallback && !is_plugin(skill) && !is_repaired_once(skill));
        stable
            .map(|skill| {
                (skill.path.clone(), skill.frontmatter.description.clone(), skill.origin.kind == DefinitionKind::Skill)
            })
            .collect::<Vec<_>>()
    };
    let fresh = ModelRunner::start_in(state.session.model(), state.plan, state.fs.clone());
    // An inline plugin can shadow a project skill, and may have been created or deleted since startup.
    let list_plugin_skills = |session: &Session| {
        let entries = session.list_skills().into_iter().filter(|entry| entry.origin().scope == Scope::Plugin);
        entries.map(|entry| entry.name.clone()).collect::<Vec<_>>()
    };
    let options = &state.plan.options;
    if (!options.plugin_dirs.is_empty() || options.env.contains_key("CLAUDE_CODE_PLUGIN_DIRS"))
        && list_plugin_skills(state.session) != list_plugin_skills(&fresh.session)
    {
        return Ok(());
    }
    let (reloaded, fresh) = (list_root_skills(state.session), list_root_skills(&fresh.session));
    ensure_equal(&fresh, &reloaded)
}

fn check_bodies_outlive_files(state: &StepState) -> CheckResult {
    if matches!(state.get_event(), Event::Clear | Event::Compact | Event::Restart) {
        return Ok(());
    }
    let is_present = |text: &String| state.session.conversation().bodies.iter().any(|body| body.text == *text);
    ensure(state.previous_bodies.iter().all(is_present), || Violation::BodyChanged)
}

fn check_loaded_or_explained(state: &StepState) -> CheckResult {
    state.read_paths.iter().try_for_each(|file| {
        let is_loaded = state.view.skills.iter().any(|skill| skill.skill.definition.path == *file);
        let has_reason = state.view.skipped_files.iter().any(|skipped| skipped.path == *file);
        // A client that resolves symlinks reads a loaded skill again by its canonical path.
        let is_loaded = is_loaded
            || !has_reason && state.view.skills.iter().any(|skill| skill.skill.definition.canonical_path == *file);
        ensure(is_loaded != has_reason, || match is_loaded {
            true => Violation::LoadedAndSkipped { path: file.clone() },
            false => Violation::Unexplained { path: file.clone() },
        })
    })
}
