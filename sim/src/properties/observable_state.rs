//! The externally observable state of a session, for comparing two sessions.

use skillsim_model::types::SkillDefinition;
use skillsim_model::{Outcome, Session};

use super::{CheckResult, ensure_equal};

/// The category, name, file path and description of an item.
type ObservableItem<'s> = (&'static str, &'s str, &'s str, Option<&'s str>);

fn list_observable_items<'s>(session: &'s Session, outcome: &'s Outcome) -> Vec<ObservableItem<'s>> {
    let get_path = |skill: &'s SkillDefinition| skill.path.as_str();
    let mut items: Vec<ObservableItem> = Vec::with_capacity(64);
    items.extend(
        session.build_menu().into_iter().map(|offer| ("menu", offer.name, get_path(&offer.skill.definition), None)),
    );
    items.extend(
        session
            .conversation()
            .listing
            .iter()
            .map(|line| ("listing", line.name.as_str(), get_path(&line.definition), line.description.as_deref())),
    );
    items.extend(
        session.conversation().subagents.iter().map(|(name, agent)| ("agent", name.as_str(), get_path(agent), None)),
    );
    items.extend(
        session.conversation().bodies.iter().map(|body| ("body", body.name.as_str(), get_path(&body.definition), None)),
    );
    items.extend(
        session.instructions().iter().map(|instructions| ("instructions", "", instructions.path.as_str(), None)),
    );
    items.extend(outcome.invocations.iter().map(|invocation| ("ran", "", get_path(&invocation.skill), None)));
    items
}

/// Ensures that two sessions, each with its last outcome, have the same observable state.
pub(super) fn ensure_same_state(expected: (&Session, &Outcome), actual: (&Session, &Outcome)) -> CheckResult {
    ensure_equal(&list_observable_items(expected.0, expected.1), &list_observable_items(actual.0, actual.1))
}
