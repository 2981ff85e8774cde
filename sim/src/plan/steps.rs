//! From a written step to an event.

use skillsim_model::fs::FileType;
use skillsim_model::types::Call;
use skillsim_model::{Client, Event, RuleId};

use super::tree::Builder;
use super::{PlannedStep, ValidationError, checks, paths};
use crate::scenario::{Command, Step, Values};

/// The user's message in a step that has `call` or `shell` and no `type`.
pub const DEFAULT_MESSAGE: &str = "go on";

pub(super) fn plan_step(
    step: &Step,
    client: &'static Client,
    builder: &mut Builder,
) -> Result<PlannedStep, ValidationError> {
    builder.add_entries(&step.change)?;
    let changes = builder.take_changes();
    let event = match build_event(step, builder)? {
        Some(event) => event,
        None if changes.is_empty() => Event::Look,
        None => Event::Changed { paths: changes.iter().map(|change| change.path.to_string()).collect() },
    };
    let rules = resolve_rules(step, client)?;
    let checks = checks::build_checks(step, &builder.files)?;
    if checks.is_empty() && !rules.is_empty() {
        return Err(ValidationError::RuleWithoutExpectation(rules[0].id));
    }
    let actual = match &step.actual {
        None => Vec::new(),
        Some(actual) => {
            if build_event(actual, builder)?.is_some() || !actual.change.0.is_empty() || actual.actual.is_some() {
                return Err(ValidationError::ActionInActual);
            }
            if rules.iter().all(|rule| rule.deviation.is_none()) {
                return Err(ValidationError::ActualWithoutDeviation);
            }
            checks::apply_overrides(&checks, checks::build_checks(actual, &builder.files)?)
        }
    };
    Ok(PlannedStep { changes, event, checks, actual, rules })
}

fn build_event(step: &Step, builder: &Builder) -> Result<Option<Event>, ValidationError> {
    type EventConstructor = fn(String) -> Event;
    let path_actions: [(&Option<String>, EventConstructor); 6] = [
        (&step.read, |path| Event::Read { path }),
        (&step.write, |path| Event::Write { path }),
        (&step.search, |path| Event::Search { path }),
        (&step.mention, |path| Event::Mention { path }),
        (&step.cd, |path| Event::Cd { path }),
        (&step.add_dir, |path| Event::AddDir { path }),
    ];
    let mut events = Vec::new();
    for (written, event) in path_actions.into_iter().filter_map(|(written, event)| Some((written.as_ref()?, event))) {
        let path = paths::resolve_scenario_path(written)?;
        let (kind, event) = (builder.get_kind(&path), event(path.into()));
        match event {
            Event::Write { .. } if kind.is_some() => return Err(ValidationError::FileExists(written.clone())),
            Event::Cd { .. } | Event::AddDir { .. } if kind != Some(FileType::Directory) => {
                return Err(ValidationError::NotADirectory(written.clone()));
            }
            _ => events.push(event),
        }
    }
    events.extend(step.r#do.map(|command| match command {
        Command::Reload => Event::Reload,
        Command::ReloadPlugins => Event::ReloadPlugins,
        Command::Clear => Event::Clear,
        Command::Compact => Event::Compact,
        Command::Restart => Event::Restart,
    }));
    events.extend(step.delegate.clone().map(|agent| Event::Delegate { agent }));
    if step.args.is_some() && step.call.is_none() {
        return Err(ValidationError::ArgumentsWithoutCall);
    }
    if step.r#type.is_some() || step.call.is_some() || step.shell.is_some() {
        events.push(Event::Turn {
            text: step.r#type.clone().unwrap_or_else(|| DEFAULT_MESSAGE.to_owned()),
            call: step.call.clone().map(|name| Call { name, args: step.args.clone().unwrap_or_default() }),
            shell: step.shell.clone(),
        });
    }
    if events.len() > 1 {
        let first = path_actions.iter().find_map(|(written, _)| written.as_deref()).unwrap_or("do");
        return Err(ValidationError::SeveralActions(first.to_owned()));
    }
    Ok(events.pop())
}

fn resolve_rules(step: &Step, client: &'static Client) -> Result<Vec<RuleId>, ValidationError> {
    let ids = match &step.rule {
        None => &[],
        Some(Values::Text(id)) => std::slice::from_ref(id),
        Some(Values::List(ids)) => ids.as_slice(),
        Some(Values::Map(_)) => return Err(ValidationError::InvalidRuleList),
    };
    let unknown = |id: &str| ValidationError::UnknownRule { id: id.to_owned(), client: client.id };
    ids.iter().map(|id| client.find_rule(id).ok_or_else(|| unknown(id))).collect()
}
