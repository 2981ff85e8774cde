//! Runs one session with one plain skill, to diagnose protocol errors in an adapter.

use serde::Serialize;
use serde_json::json;
use skillsim_model::{BehaviorMode, ClientModel, Event, Target};
use skillsim_sim::Plan;
use skillsim_sim::plan::ObservationKind;

use crate::capability::{Capabilities, Capability};
use crate::observe::{Key, MarkerIndex};
use crate::process::ProcessError;
use crate::protocol::{Entry, ReplyError, Report, Request, truncate_text};
use crate::subject::{self, Connection, Model, Program};
use crate::{Error, Result, Subject, evaluation, library};

const SKILL_NAME: &str = "greet";
/// Most clients read one of these roots.
const SKILL_ROOTS: [&str; 2] = [".agents/skills", ".claude/skills"];

const UNDECLARED_FIELD: &str = "it does not fit the capabilities: `menu` and `listing` require the capabilities of \
    those names, and `loaded` requires that neither is declared";

#[derive(Clone, Debug, Serialize)]
pub struct CheckResult {
    #[serde(rename = "what")]
    pub name: String,
    pub problem: Option<String>,
}

#[derive(Default)]
struct CheckLog(Vec<CheckResult>);

impl CheckLog {
    fn add_result(&mut self, name: &str, problem: Option<String>) {
        self.0.push(CheckResult { name: name.to_owned(), problem });
    }

    /// Logs the outcome of a request. Returns `None` if it failed, which ends the session.
    fn add_reply<T>(&mut self, name: &str, reply: Result<T>) -> Option<T> {
        let format_error = |error: &Error| match get_hint(error) {
            Some(hint) => format!("{error}. {hint}"),
            None => error.to_string(),
        };
        self.add_result(name, reply.as_ref().err().map(format_error));
        reply.ok()
    }

    fn send_event(&mut self, connection: &mut Connection, event: Event) -> Option<Report> {
        let name = format!("event {}", evaluation::get_event_name(&event));
        self.add_reply(&name, connection.send_request(&Request::Event { event }))
    }
}

pub fn run_checks(program: &Program) -> Result<Vec<CheckResult>> {
    let (plan, mut log) = (create_plan(program.target())?, CheckLog::default());
    let filesystem = program.create_filesystem()?;
    filesystem.apply_changes(&plan.tree)?;
    let mut run_session = || {
        let mut connection = log.add_reply("hello", program.connect(&filesystem, false))?;
        let declared = connection.hello_response.capabilities.clone();
        log.add_result("capabilities", check_loading_capability(&declared));
        let start = subject::build_start_request(&plan, &filesystem);
        let file = start.skill_files.join(", ");
        let report = log.add_reply("start", connection.send_request::<Report>(&Request::Start(Box::new(start))))?;
        if let Some(error) = report.aborted {
            log.add_result(
                "aborted",
                Some(format!("loading the valid {file} aborted: {}", truncate_text(&error, 300))),
            );
        }
        let (marker_index, label) = (MarkerIndex::new(&plan, filesystem.context()), &plan.files[0].label);
        let is_observed = |report: &Report, kind, name: &str| {
            let expected =
                if kind == ObservationKind::Listing { &plan.steps[0].checks[0].expected.0[0][0] } else { label };
            marker_index.parse_report(report).get(&Key { kind, name: name.to_owned() })
                == std::slice::from_ref(expected)
        };

        let report = log.send_event(&mut connection, Event::Look)?;
        for (field, kind, entries, is_expected) in [
            ("loaded", ObservationKind::Menu, &report.loaded, library::reports_loaded(&declared)),
            ("menu", ObservationKind::Menu, &report.menu, declared.contains(&Capability::Menu)),
            ("listing", ObservationKind::Listing, &report.listing, declared.contains(&Capability::Listing)),
        ] {
            if is_expected {
                let is_correct = !entries.is_empty() && is_observed(&report, kind, SKILL_NAME);
                log.add_result(field, (!is_correct).then(|| describe_wrong_entries(field, entries, &file)));
            } else if !entries.is_empty() {
                log.add_result(field, Some(UNDECLARED_FIELD.to_owned()));
            }
        }
        if Capability::for_event(&plan.steps[1].event).iter().all(|required| declared.contains(required)) {
            let report = log.send_event(&mut connection, plan.steps[1].event.clone())?;
            let problem = format!("`ran` must contain the body of {file}, once and unchanged");
            log.add_result("ran", (!is_observed(&report, ObservationKind::Runs, "")).then_some(problem));
            let report = log.send_event(&mut connection, Event::Look)?;
            let problem = "`ran` covers only the current event, and `look` runs nothing".to_owned();
            log.add_result("ran, afterwards", (!report.ran.is_empty()).then_some(problem));
        }
        let file_events = [Event::Read { path: file.clone() }, Event::Changed { paths: vec![file.clone()] }];
        for event in file_events.into_iter().chain([Event::Reload, Event::Clear, Event::Restart]) {
            if Capability::for_event(&event).iter().all(|required| declared.contains(required)) {
                log.send_event(&mut connection, event)?;
            }
        }
        log.add_reply("stop", connection.stop_strictly())
    };
    run_session();
    Ok(log.0)
}

/// Uses the first root in which the model of `target` finds and runs a skill. The user types it if that is possible.
fn create_plan(target: Target) -> Result<Plan> {
    let model = Model(ClientModel::new(target, BehaviorMode::Documented));
    let format_scenario = |root: &str, sigil: Option<&str>, lists_description: bool| {
        let skill = format!("{root}/{SKILL_NAME}");
        let invocation = match sigil {
            Some(sigil) => json!({ "type": format!("{sigil}{SKILL_NAME}"), "runs": skill }),
            None => json!({ "call": SKILL_NAME, "runs": skill }),
        };
        let listed = if lists_description { skill.as_str() } else { skillsim_sim::plan::sentinel::NAME_ONLY };
        let steps = json!([{ "listing": { SKILL_NAME: listed } }, invocation]);
        let (client, tree) = (target.client.id, json!({ skill: "skill" }));
        json!({ "title": "smoke", "client": client, "takes": "parsing", "tree": tree, "steps": steps }).to_string()
    };
    let description = model.0.describe_client();
    let roots = SKILL_ROOTS.into_iter().chain(description.project_roots.iter().map(|root| root.path));
    let variants = [(description.sigil, true), (None, true), (description.sigil, false), (None, false)];
    let texts = roots
        .flat_map(|root| variants.map(|(sigil, lists_description)| format_scenario(root, sigil, lists_description)));
    let mut plans = texts.filter_map(|text| Plan::load("smoke", &text).ok());
    let plan = plans.find(|plan| evaluation::find_mismatches(plan, target.release, &model.trace_plan(plan)).is_empty());
    plan.ok_or(Error::NoSmokeScenario { target })
}

fn check_loading_capability(declared: &Capabilities) -> Option<String> {
    let is_missing = declared.range(Capability::Parsing..=Capability::Discovery).next().is_none();
    is_missing.then(|| "declare one of `parsing`, `scanning` and `discovery`: every scenario requires one".to_owned())
}

fn describe_wrong_entries(field: &str, entries: &[Entry], file: &str) -> String {
    let explanation = match entries.iter().filter(|entry| entry.name == SKILL_NAME).count() {
        0 if entries.is_empty() => format!("every reply must contain all the skills, here {file}"),
        0 => format!("no entry has the `name` {SKILL_NAME}, without a sigil or directory, for {file}"),
        1 => "the `description` must be the file's own, unchanged: it identifies which copy loaded".to_owned(),
        count => format!("{count} entries have the `name` {SKILL_NAME}"),
    };
    format!("`{field}` is {}: {explanation}", truncate_text(&json!(entries).to_string(), 300))
}

/// Returns the usual fix for `error`.
fn get_hint(error: &Error) -> Option<&'static str> {
    Some(match error.get_root_cause() {
        Error::Process(ProcessError::Timeout { .. }) => {
            "End each reply with a newline and flush stdout, or allow more time with --timeout."
        }
        Error::Process(ProcessError::Exited { .. } | ProcessError::StdoutClosed { .. }) => {
            "The adapter must keep reading and answering until `stop`."
        }
        Error::Reply(ReplyError::NotAnObject { .. }) => {
            "Only replies may go to stdout, each on one line. Send logs to stderr."
        }
        Error::Reply(ReplyError::IncompleteJson { .. }) => "A reply is one line: do not indent the JSON.",
        Error::Reply(ReplyError::EchoedRequest { .. }) => "That is the request, echoed.",
        Error::Reply(ReplyError::Invalid { .. }) => "`skillsim schema protocol` prints the schema of every reply.",
        _ => return None,
    })
}
