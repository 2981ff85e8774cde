//! The reference model as an adapter.

use std::collections::HashSet;

use skillsim_model::types::{DefinitionKind, ListingEntry, RenderedBody, SkillDefinition};
use skillsim_model::{ClientModel, Event, LaunchOptions, Outcome, Session};
use skillsim_sim::filesystem::OsFs;

use crate::capability::{Capabilities, Capability};
use crate::protocol::{Entry, Hello, Report, Start};
use crate::subject::SubjectError;
use crate::{Adapter, Result};

/// Stands for a bundled skill's description, which the model does not have.
const BUNDLED_DESCRIPTION: &str = "(undisclosed)";

/// A session and the outcome of its last event, in the protocol's words.
pub fn build_session_report(session: &Session, outcome: &Outcome) -> Report {
    build_report(session, outcome, |_| None)
}

/// Like [`build_session_report`], with the `path` that `get_path` returns for each skill.
pub(crate) fn build_report(
    session: &Session,
    outcome: &Outcome,
    get_path: fn(&SkillDefinition) -> Option<String>,
) -> Report {
    build_partial_report(session, outcome, get_path, None, true)
}

/// With `names`, the menu and the listing have only the entries of those names.
pub(crate) fn build_partial_report(
    session: &Session,
    outcome: &Outcome,
    get_path: fn(&SkillDefinition) -> Option<String>,
    names: Option<&HashSet<&str>>,
    includes_context: bool,
) -> Report {
    let has_entries = names.is_none_or(|names| !names.is_empty());
    let is_included = |name: &str| names.is_none_or(|names| names.contains(name));
    let described = |name: &str, skill: &SkillDefinition| {
        let text = session.format_description(&skill.frontmatter.description);
        if skill.bundled.is_some() || skill.origin.kind == DefinitionKind::Agent && !skill.frontmatter.has_description {
            return Entry::new(name, Some(BUNDLED_DESCRIPTION));
        }
        Entry { path: get_path(skill), ..Entry::new(name, Some(text)) }
    };
    let listed = |line: &ListingEntry| {
        let description = line
            .description
            .as_deref()
            .map(|text| if line.definition.bundled.is_some() { BUNDLED_DESCRIPTION } else { text });
        Entry {
            applies_to: line.applies_to.clone(),
            path: get_path(&line.definition),
            ..Entry::new(&line.name, description)
        }
    };
    let listing = if has_entries { &session.conversation().listing[..] } else { &[] };
    let menu = if has_entries { session.build_menu() } else { Vec::new() }
        .into_iter()
        .filter(|offer| is_included(offer.name))
        .filter(|offer| offer.skill.definition.bundled.is_none_or(|bundled| !bundled.is_builtin_command));
    let bodies = session
        .conversation()
        .bodies
        .iter()
        .map(|body| body.text.clone())
        .chain(session.conversation().attachments.iter().cloned());
    Report {
        aborted: None,
        loaded: Vec::new(),
        menu: menu.map(|offer| described(offer.name, &offer.skill.definition)).collect(),
        listing: listing.iter().filter(|entry| is_included(&entry.name)).map(listed).collect(),
        ran: outcome.invocations.iter().map(|ran| expand_echo_commands(&ran.body)).collect(),
        already_loaded: outcome.is_repeated,
        variants: outcome.variants.clone(),
        shell_allowed: outcome.shell_allowed,
        agents: session.conversation().subagents.iter().map(|(name, agent)| described(name, agent)).collect(),
        context: match includes_context {
            true => bodies.chain(session.instructions().iter().map(|file| file.text.clone())).collect(),
            false => Vec::new(),
        },
    }
}

/// The model runs nothing, so scenarios show which lines would run with `echo`, whose output needs no shell to tell.
fn expand_echo_commands(body: &RenderedBody) -> String {
    body.to_text(|command| {
        command
            .lines()
            .filter_map(|line| line.split_once("echo "))
            .map(|(_, words)| words)
            .collect::<Vec<_>>()
            .join("\n")
    })
}

/// The model on the real disk.
pub struct Reference<'p> {
    model: &'p ClientModel,
    session: Option<Session>,
}

impl<'p> Reference<'p> {
    pub fn new(model: &'p ClientModel) -> Self {
        Self { model, session: None }
    }
}

impl Adapter for Reference<'_> {
    fn name(&self) -> String {
        format!("model of {}", self.model.target)
    }

    fn capabilities(&self, _: &Hello) -> Capabilities {
        Capability::get_all_except(&[Capability::IgnoreCase])
    }

    fn start(&mut self, start: &Start) -> Result<Report> {
        let options = LaunchOptions { trusted: start.trusted.clone(), ..start.options.clone() };
        let session = self.session.insert(Session::start(self.model, &OsFs, start.place.clone(), options));
        Ok(build_session_report(session, &Outcome::default()))
    }

    fn event(&mut self, event: &Event) -> Result<Report> {
        let session = self.session.as_mut().ok_or(SubjectError::EventBeforeStart)?;
        let outcome = session.handle_event(&OsFs, event);
        Ok(build_session_report(session, &outcome))
    }
}
