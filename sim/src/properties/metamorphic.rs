//! Metamorphic properties: each compares a session with a variant that differs in one respect.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use skillsim_model::fs::FileType;
use skillsim_model::types::{DefinitionKind, ResolvedSkill, Scope, SettingSource};
use skillsim_model::{AbsolutePath, Event, LaunchOptions, Outcome, Session};

use super::{
    Check, CheckResult, Property, StepState, Violation, ensure, ensure_equal, is_rule_active, observable_state,
};
use crate::filesystem::{ChrootFs, FixtureContext, MemoryFs, TempFileSystem};
use crate::runner::ModelRunner;

pub(super) static PROPERTIES: &[Property] = &[
    Property {
        id: "other-listings",
        statement: "Neither the order in which a directory lists its entries nor a text file beside each file matters.",
        rule_ids: &[],
        check: Check::Metamorphic(start_with_other_listings),
    },
    Property {
        id: "weaker-copy",
        statement: "Adding a lower-precedence copy of a skill never changes which file its name runs.",
        rule_ids: &["claude-code/prec-skill-over-command", "copilot/order-commands"],
        check: Check::Metamorphic(start_with_weaker_copy),
    },
    Property {
        id: "modes-only-remove",
        statement: "A mode or a lock never gives a session a file that it would not otherwise discover.",
        rule_ids: &["claude-code/mode-bare"],
        check: Check::Metamorphic(start_with_restriction),
    },
    Property {
        id: "budget-keeps-names",
        statement: "With a budget of one character, the listing still has every name.",
        rule_ids: &["claude-code/list-overflow"],
        check: Check::Metamorphic(start_without_budget),
    },
    Property {
        id: "memory-is-disk",
        statement: "A file tree gives the same session in memory as on disk.",
        rule_ids: &[],
        check: Check::Metamorphic(start_on_disk),
    },
];

pub(super) trait MetamorphicCheck {
    /// Applies the step that led to `state`, if any, to the variant, and compares the two sessions.
    fn check_step(&mut self, state: &StepState) -> CheckResult;
}

struct MemoryVariant<J> {
    runner: ModelRunner,
    check: J,
}

impl<J: Fn(&StepState, &ModelRunner, &Outcome) -> CheckResult> MetamorphicCheck for MemoryVariant<J> {
    fn check_step(&mut self, state: &StepState) -> CheckResult {
        let outcome =
            state.step.checked_sub(1).map(|index| self.runner.run_step(&state.plan.steps[index])).unwrap_or_default();
        (self.check)(state, &self.runner, &outcome)
    }
}

fn start_variant(
    state: &StepState,
    fs: MemoryFs,
    modify_options: impl FnOnce(&mut LaunchOptions),
    check: impl Fn(&StepState, &ModelRunner, &Outcome) -> CheckResult + 'static,
) -> Box<dyn MetamorphicCheck> {
    let (environment, mut options) = state.plan.get_launch_arguments(&FixtureContext::FIXED);
    modify_options(&mut options);
    let session = Session::start(state.session.model(), &fs, environment, options);
    Box::new(MemoryVariant { runner: ModelRunner { filesystem: fs, session }, check })
}

fn ensure_same_state(state: &StepState, variant: &ModelRunner, outcome: &Outcome) -> CheckResult {
    observable_state::ensure_same_state((state.session, state.outcome), (&variant.session, outcome))
}

fn start_with_other_listings(state: &StepState) -> Option<Box<dyn MetamorphicCheck>> {
    // Additional files could take a Codex scan past its limit of 20,000 entries.
    let adds_files =
        state.plan.tree.len() <= 10_000 || !is_rule_active(state.session.model(), "codex/scan-entry-limit");
    let (mut fs, text) =
        (state.fs.clone().with_reversed_listing(), Arc::<[u8]>::from(&b"---\ndescription: no skill\n---\n"[..]));
    let directories = state.plan.tree.iter().flat_map(|change| change.path.ancestors().skip(1).take(2));
    for directory in FxHashSet::from_iter(directories.filter(|_| adds_files)) {
        if fs.get_entry_kind(directory) == Some(FileType::Directory) {
            fs.write_file(&directory.join("unrelated.txt"), Arc::clone(&text));
        }
    }
    Some(start_variant(state, fs, |_| {}, ensure_same_state))
}

/// Adds a project copy of a personal or enterprise skill, or a command with the name of a project skill.
fn start_with_weaker_copy(state: &StepState) -> Option<Box<dyn MetamorphicCheck>> {
    let is_local = |scope| matches!(scope, Scope::Enterprise | Scope::Personal | Scope::Project);
    let entry = state.session.list_skills().into_iter().find(|entry| {
        entry.is_primary && is_local(entry.origin().scope) && entry.definition.origin.kind == DefinitionKind::Skill
    })?;
    let (name, file) = (entry.name.clone(), entry.definition.path.clone());
    let copy = if entry.origin().scope == Scope::Project {
        format!("commands/{name}.md")
    } else {
        format!("skills/{name}/SKILL.md")
    };
    let copy = AbsolutePath::new(&state.plan.cwd).join(&format!(".claude/{copy}"));
    let (existing_path, kind) =
        copy.ancestors().find_map(|ancestor| Some((ancestor, state.fs.get_entry_kind(ancestor)?)))?;
    if existing_path == copy || kind != FileType::Directory {
        return None;
    }
    let mut fs = state.fs.clone();
    fs.write_file(&copy, &b"A weaker copy.\n"[..]);
    let check = move |state: &StepState, variant: &ModelRunner, _: &Outcome| {
        let is_name_kept = |session: &Session| {
            let winner = session.list_skills().into_iter().find(|entry| entry.is_primary && entry.name == name);
            let is_dynamic = |winner: &&ResolvedSkill| {
                winner.definition.frontmatter.paths.is_some() || winner.origin().scope == Scope::Nested
            };
            winner.filter(|winner| !is_dynamic(winner)).is_some_and(|winner| winner.definition.path == file)
        };
        // A symlink can make the managed root and the project root one directory, and then the copy has no lower
        // precedence.
        let is_managed_copy = |entry: &ResolvedSkill| {
            entry.origin().scope == Scope::Enterprise && entry.definition.canonical_path == copy
        };
        let is_weaker = !variant.session.list_skills().into_iter().any(is_managed_copy);
        ensure(!is_weaker || !is_name_kept(state.session) || is_name_kept(&variant.session), || {
            Violation::ShadowedByWeakerCopy { path: file.clone(), name: name.clone() }
        })
    };
    Some(start_variant(state, fs, |_| {}, check))
}

fn start_with_restriction(state: &StepState) -> Option<Box<dyn MetamorphicCheck>> {
    let (mut fs, restriction_index) = (state.fs.clone(), (state.plan.tree.len() + state.plan.steps.len()) % 5);
    if restriction_index == 4 {
        fs.write_file(
            AbsolutePath::new("/etc/claude-code/managed-settings.d/zz-lock.json"),
            &br#"{"strictPluginOnlyCustomization": true}"#[..],
        );
    }
    let restrict = |options: &mut LaunchOptions| match restriction_index {
        0 => options.bare = true,
        1 => options.safe_mode = true,
        2 | 3 => {
            let sources = options.setting_sources.get_or_insert(vec![
                SettingSource::User,
                SettingSource::Project,
                SettingSource::Local,
            ]);
            sources.retain(|source| *source != [SettingSource::User, SettingSource::Project][restriction_index - 2]);
        }
        _ => {}
    };
    let has_mentioned_file = std::cell::Cell::new(false);
    let check = move |state: &StepState, variant: &ModelRunner, outcome: &Outcome| {
        // A body that only the variant ran can mention a file, which is a file access that the original session lacks.
        has_mentioned_file.set(
            has_mentioned_file.get()
                || outcome.invocations.iter().any(|invocation| invocation.body.to_text(str::to_owned).contains('@')),
        );
        // After a change on disk, one session can retain a skill that the other has dropped.
        if has_mentioned_file.get() || state.plan.steps[..state.step].iter().any(|step| !step.changes.is_empty()) {
            return Ok(());
        }
        // `/add-dir` loads nothing from a directory that settings already allow, and `--setting-sources` can omit those
        // settings.
        if matches!(restriction_index, 2 | 3) && state.list_events().any(|event| matches!(event, Event::AddDir { .. }))
        {
            return Ok(());
        }
        let was_discovered = |file: &AbsolutePath| {
            state.view.skills.iter().any(|skill| skill.skill.definition.path == file)
                || state.view.skipped_files.iter().any(|skipped| skipped.path == file)
        };
        let mut files = variant.session.list_skills().into_iter().filter_map(|entry| entry.definition.file());
        files.try_for_each(|file| {
            ensure(was_discovered(file), || Violation::LoadedOnlyWhenRestricted { path: file.to_owned() })
        })
    };
    Some(start_variant(state, fs, restrict, check))
}

fn start_without_budget(state: &StepState) -> Option<Box<dyn MetamorphicCheck>> {
    let check = |state: &StepState, variant: &ModelRunner, _: &Outcome| {
        let list_names =
            |session: &Session| Vec::from_iter(session.conversation().listing.iter().map(|line| line.name.clone()));
        ensure_equal(&list_names(state.session), &list_names(&variant.session))
    };
    let set_budget =
        |options: &mut LaunchOptions| drop(options.env.insert("SLASH_COMMAND_TOOL_CHAR_BUDGET".into(), "1".into()));
    Some(start_variant(state, state.fs.clone(), set_budget, check))
}

struct DiskVariant(Result<(TempFileSystem, Session), Violation>);

fn start_on_disk(state: &StepState) -> Option<Box<dyn MetamorphicCheck>> {
    let start_session = || {
        let directory = TempFileSystem::new_for_sandbox()?;
        directory.apply_changes(&state.plan.tree)?;
        let (mut environment, options) = state.plan.get_launch_arguments(&FixtureContext::FIXED);
        environment.now = directory.context().now;
        let session = Session::start(state.session.model(), &ChrootFs(directory.host_path()), environment, options);
        Ok((directory, session))
    };
    (state.checks_disk && !state.plan.ignore_case)
        .then(|| Box::new(DiskVariant(start_session())) as Box<dyn MetamorphicCheck>)
}

impl MetamorphicCheck for DiskVariant {
    fn check_step(&mut self, state: &StepState) -> CheckResult {
        let (directory, session) = self.0.as_mut().map_err(|violation| violation.clone())?;
        let mut outcome = Outcome::default();
        if let Some(step) = state.step.checked_sub(1).map(|index| &state.plan.steps[index]) {
            directory.apply_changes(&step.changes)?;
            outcome = session.handle_event(&ChrootFs(directory.host_path()), &step.event);
        }
        observable_state::ensure_same_state((state.session, state.outcome), (session, &outcome))
    }
}
