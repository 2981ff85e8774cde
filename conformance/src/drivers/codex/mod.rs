//! The driver for Codex. It uses `codex app-server`, as the client's own interfaces do.

mod parse;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use skillsim_model::Event;
use skillsim_sim::marker::{self, MarkerKind};

use super::launch::{AllowedVariables, get_config_directory};
use super::parse::parse_skill_item;
use super::rpc::RpcClient;
use super::session::{ClientSession, create_adapter};
use super::stub::{ApiDialect, Stub};
use super::{DUMMY_KEY, Driver, DriverError, Installation, PROBE_MESSAGE, Result};
use crate::capability::{Capabilities, Capability};
use crate::process::{Child, ProcessError};
use crate::protocol::{Entry, Hello, Report, Start};

pub static DRIVER: Driver = Driver {
    client_id: "codex",
    package: |_| "@openai/codex".to_owned(),
    executable: |platform| {
        let system = if platform.starts_with("darwin") { "apple-darwin" } else { "unknown-linux-musl" };
        format!("@openai/codex-{platform}/vendor/{}-{system}/bin/codex", std::env::consts::ARCH)
    },
    create_adapter: |installation| create_adapter::<Session>((), installation),
};

const CONFIG_VARIABLE: &str = "CODEX_HOME";
const ALLOWED_VARIABLES: AllowedVariables = AllowedVariables { paths: &[CONFIG_VARIABLE], values: &[] };
/// Passed as `-c` flags, so that no `config.toml` is edited. Remote plugins and apps need an account, and the driver
/// does not declare the capability `account`.
const OFFLINE_SETTINGS: &[&str] = &[
    "model_provider='stub'",
    "check_for_update_on_startup=false",
    "analytics.enabled=false",
    "feedback.enabled=false",
    "features.remote_plugin=false",
    "features.apps=false",
    "features.daemon_updates=false",
    "features.shell_snapshot=false",
];
/// The file watcher reports changes at most once in 10 s.
const WATCHER_TIMEOUT: Duration = Duration::from_secs(12);

struct Session {
    server: RpcClient<Child>,
    stub: Stub,
    canonical_cwd: PathBuf,
    thread_id: Value,
    /// The number of skill bodies in the conversation after the last turn.
    body_count: usize,
}

impl ClientSession for Session {
    type Config = ();

    fn get_capabilities(_: &(), _: &Hello) -> Capabilities {
        use Capability::*;
        [Discovery, Menu, Listing, Context, Instructions, Type, Watch, Reload, Restart, Options, SystemRoot].into()
    }

    fn launch(_: &(), installation: &Installation, start: &Start) -> Result<(Self, Report)> {
        let stub = Stub::start(ApiDialect::Responses)?;
        let mut command = installation.build_command(start, &ALLOWED_VARIABLES)?;
        let cwd = Path::new(&start.place.cwd);
        let canonical_cwd = cwd.canonicalize().map_err(DriverError::from_io("resolve", cwd))?;
        let provider = format!(
            "model_providers.stub={{name='stub',base_url='{}/v1',env_key='STUB_KEY',wire_api='responses'}}",
            stub.url
        );
        let trust = build_trust_setting(start, &canonical_cwd);
        let settings = OFFLINE_SETTINGS.iter().copied().chain([&*provider]).chain(trust.as_deref());
        command.env("STUB_KEY", DUMMY_KEY).arg("app-server").args(settings.flat_map(|setting| ["-c", setting]));

        let mut server = RpcClient::new(Child::spawn_attached(&mut command)?);
        initialize_server(&mut server, &canonical_cwd)?;
        let parameters = json!({ "cwd": canonical_cwd, "ephemeral": true, "model": start.options.llm });
        let thread_id = server.send_request("thread/start", parameters)?["thread"]["id"].take();
        let mut session = Self { server, stub, canonical_cwd, thread_id, body_count: 0 };
        let report = session.run_turn(PROBE_MESSAGE)?;
        Ok((session, report))
    }

    fn handle_event(&mut self, event: &Event) -> Result<Report> {
        match event {
            Event::Look => {}
            Event::Turn { text, call: None, shell: None } => return self.run_turn(text),
            Event::Reload => drop(self.get_menu(true)?),
            Event::Changed { .. } => {
                let is_change = |notification: &Value| notification["method"] == "skills/changed";
                self.server.poll_notification(Instant::now() + WATCHER_TIMEOUT, is_change)?;
            }
            other => return Err(DriverError::UnsupportedEvent(other.clone())),
        }
        self.run_turn(PROBE_MESSAGE)
    }
}

/// Performs the handshake, and has the server load the settings for `cwd`.
fn initialize_server(server: &mut RpcClient<Child>, cwd: &Path) -> Result<()> {
    let handshake = server.send_request("initialize", json!({ "clientInfo": { "name": "skillsim", "version": "0" } }));
    let settings = handshake
        .and_then(|_| server.send_notification("initialized"))
        .and_then(|()| server.send_request("config/read", json!({ "cwd": cwd })));
    // Depending on the fault, the server exits with status 1 or fails the request.
    let is_rejection = |error: &DriverError| match error {
        DriverError::RpcFailed { method, .. } => method == "config/read",
        DriverError::Process(ProcessError::Exited { status, .. }) => status.code() == Some(1),
        _ => false,
    };
    settings
        .map(drop)
        .map_err(|error| if is_rejection(&error) { DriverError::SettingsRejected(error.into()) } else { error })
}

/// Returns the `projects` setting that answers the trust dialog for `cwd` and its ancestors. Returns `None` if a
/// settings file records an answer for the repository and the option `untrusted` does not override it.
fn build_trust_setting(start: &Start, cwd: &Path) -> Option<String> {
    let read_text = |path: PathBuf| std::fs::read_to_string(path).unwrap_or_default();
    let root = cwd.ancestors().find(|directory| directory.join(".git").exists()).unwrap_or(cwd);
    let git_file = read_text(root.join(".git"));
    let main_checkout =
        git_file.strip_prefix("gitdir: ").and_then(|path| Some(Path::new(path.split_once("/.git/")?.0)));
    let mut directories = cwd.ancestors().take_while(|directory| directory.starts_with(root)).chain(main_checkout);
    let system_directory = Path::new(&start.place.system_root).join("etc/codex");
    let user_file = get_config_directory(start, CONFIG_VARIABLE, ".codex").join("config.toml");
    let configs = [user_file, system_directory.join("config.toml"), system_directory.join("managed_config.toml")]
        .map(|path| toml::from_str::<Value>(&read_text(path)).unwrap_or_default());
    let has_decision = |directory: &Path| {
        configs.iter().any(|config| !config["projects"][&*directory.to_string_lossy()]["trust_level"].is_null())
    };
    if !start.options.untrusted && directories.any(has_decision) {
        return None;
    }
    let level = if start.options.untrusted { "untrusted" } else { "trusted" };
    let projects: Vec<_> = cwd.ancestors().map(|path| format!("{}={{trust_level='{level}'}}", json!(path))).collect();
    Some(format!("projects={{{}}}", projects.join(",")))
}

impl Session {
    /// Sends `text` as a user message, and parses the request that it causes.
    fn run_turn(&mut self, text: &str) -> Result<Report> {
        self.stub.begin_turn([]);
        let input = json!([{ "type": "text", "text": text }]);
        self.server.send_request("turn/start", json!({ "threadId": self.thread_id, "input": input }))?;
        self.server.wait_for_notification("/method", "turn/completed")?;
        let mut report = parse::parse_conversation(&self.stub.take_last_request()?)?;
        let bodies = report.context.iter().filter(|text| marker::contains_marker(text, MarkerKind::Body));
        report.ran = bodies.skip(self.body_count).cloned().collect();
        self.body_count += report.ran.len();
        report.menu = self.get_menu(false)?;
        Ok(report)
    }

    /// Returns the enabled skills, which the client's skill picker offers.
    fn get_menu(&mut self, force_reload: bool) -> Result<Vec<Entry>> {
        let parameters = json!({ "cwds": [self.canonical_cwd], "forceReload": force_reload });
        let response = self.server.send_request("skills/list", parameters)?;
        let skills = response["data"][0]["skills"].as_array();
        let skills = skills.ok_or(DriverError::MissingField { request: "skills/list", field: "data[0].skills" })?;
        Ok(skills
            .iter()
            .filter(|skill| skill["enabled"] == true)
            .filter_map(|skill| parse_skill_item(skill, "path"))
            .collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recorded_trust_is_overridden_only_by_the_untrusted_option() {
        let directory = tempfile::tempdir().unwrap();
        let repository = format!("{}/repo", directory.path().display());
        std::fs::create_dir_all(format!("{repository}/.git")).unwrap();
        let config = format!("projects.'{repository}'.trust_level = 'trusted'");
        std::fs::write(directory.path().join("config.toml"), config).unwrap();
        let build = |cwd: &str, untrusted| {
            let (root, options) = (directory.path(), serde_json::json!({ "untrusted": untrusted }));
            let mut start: Start = serde_json::from_value(serde_json::json!({
                "cwd": cwd, "home": root, "system_root": root, "now": 0, "options": options,
                "skill_files": [], "trusted": [], "needs": [],
            }))
            .unwrap();
            start.options.env.insert(CONFIG_VARIABLE.into(), root.to_str().unwrap().into());
            build_trust_setting(&start, Path::new(cwd))
        };
        assert_eq!(build(&format!("{repository}/app"), false), None);
        assert!(build(&format!("{repository}/app"), true).unwrap().contains(r#"/repo"={trust_level='untrusted'}"#));
        assert!(build("/other", false).unwrap().contains(r#""/other"={trust_level='trusted'}"#));
    }
}
