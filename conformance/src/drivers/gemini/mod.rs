//! The driver for Gemini CLI. It uses the interactive mode, the only one that runs `/name` and `/skills reload`.

mod parse;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use skillsim_model::Event;
use skillsim_model::parse::settings::SettingsSyntax;

use super::launch::{AllowedVariables, edit_json, get_config_directory, merge_json, read_json, write_file};
use super::session::{ClientSession, create_adapter};
use super::stub::{ApiDialect, Stub, ToolCall};
use super::terminal::Terminal;
use super::{DUMMY_KEY, Driver, DriverError, Installation, PROBE_MESSAGE, Result};
use crate::capability::{Capabilities, Capability};
use crate::protocol::{Hello, Report, Start};

pub static DRIVER: Driver = Driver {
    client_id: "gemini",
    package: |_| "@google/gemini-cli".to_owned(),
    executable: |_| "@google/gemini-cli/bundle/gemini.js".to_owned(),
    create_adapter: |installation| create_adapter::<Session>((), installation),
};

const HOME_VARIABLE: &str = "GEMINI_CLI_HOME";
const TRUST_FILE_VARIABLE: &str = "GEMINI_CLI_TRUSTED_FOLDERS_PATH";
const ALLOWED_VARIABLES: AllowedVariables = AllowedVariables {
    paths: &[HOME_VARIABLE, TRUST_FILE_VARIABLE],
    values: &[
        "GEMINI_MODEL",
        "GEMINI_CLI_TRUST_WORKSPACE",
        "GEMINI_RESTRICTED_MODE",
        "GEMINI_SYSTEM_MD",
        "GEMINI_PROMPT_*",
    ],
};
/// The driver answers no approval dialog, so this policy allows the tools that a user would approve. Its priority is the
/// lowest, so that a scenario's own settings and policies decide first.
const APPROVAL_POLICY: &str =
    r#"rule = [{ toolName = ["activate_skill", "write_file"], decision = "allow", priority = 0 }]"#;
/// What the client prints when it exits because of its settings, its trust records or its extensions.
const REJECTION_MESSAGES: [&str; 2] = ["Please fix the configuration", "already was loaded"];
const SKILL_TOOL: &str = "activate_skill";
/// The LLM of a session whose settings select none. The client's default would add a routing request to each turn.
const FALLBACK_LLM: &str = "gemini-2.5-flash";
/// The client treats a Return within 40 ms of a paste as part of the paste.
const PASTE_IDLE_TICKS: usize = 7;
/// The idle ticks after which the client has processed a response.
const RESPONSE_IDLE_TICKS: usize = 5;
/// The idle ticks after which a slash command can no longer start a turn.
const COMMAND_IDLE_TICKS: usize = 25;
/// The client has no file watcher. The delay is long enough to detect one in a later release.
const WATCHER_DELAY: Duration = Duration::from_secs(2);
/// The client caches its settings for this long, and `/skills reload` reads them through that cache.
const SETTINGS_CACHE_TTL: Duration = Duration::from_secs(10);

struct Session {
    terminal: Terminal,
    stub: Stub,
    /// The number of skill bodies in the conversation after the last event.
    body_count: usize,
    /// The user's and the project's `settings.json`.
    settings_paths: [PathBuf; 2],
    /// The contents of `settings_paths` when the client last read them.
    cached_settings: [Value; 2],
    /// The latest time at which the client's settings cache can expire.
    cache_expiry: Instant,
}

impl ClientSession for Session {
    type Config = ();

    fn get_capabilities(_: &(), _: &Hello) -> Capabilities {
        use Capability::*;
        [Discovery, Menu, Listing, Context, Type, Call, Touch, Watch, Reload, Restart, Options].into()
    }

    fn launch(_: &(), installation: &Installation, start: &Start) -> Result<(Self, Report)> {
        let stub = Stub::start(ApiDialect::GenerateContent)?;
        let mut command = installation.build_command(start, &ALLOWED_VARIABLES)?;
        command.env("GOOGLE_GEMINI_BASE_URL", &stub.url).env("GEMINI_API_KEY", DUMMY_KEY).env("NO_COLOR", "1");
        // By default the client relaunches itself as a child process, which doubles the startup time.
        command.env("GEMINI_CLI_NO_RELAUNCH", "true");
        let config_directory = get_config_directory(start, HOME_VARIABLE, "").join(".gemini");
        let settings_paths =
            [config_directory.join("settings.json"), Path::new(&start.place.cwd).join(".gemini/settings.json")];
        command.args(start.options.llm.iter().flat_map(|llm| ["--model", llm]));
        let trust_path = start.options.get_variable(TRUST_FILE_VARIABLE).map(PathBuf::from);
        let trust_path = trust_path.unwrap_or_else(|| config_directory.join("trustedFolders.json"));
        edit_accepted_json(&settings_paths[0], add_offline_settings)?;
        // In Vim mode the input line has another placeholder and other keys.
        for path in settings_paths.iter().filter(|path| read_json(path).pointer("/general/vimMode").is_some()) {
            edit_accepted_json(path, |settings| settings["general"]["vimMode"] = false.into())?;
        }
        edit_accepted_json(&trust_path, |decisions| add_trust_decision(decisions, start))?;
        write_file(&config_directory.join("policies/skillsim.toml"), APPROVAL_POLICY)?;

        let mut terminal = Terminal::spawn(&command)?;
        if let Err(error) = terminal.wait_until(|output| output.contains("Type your message")) {
            let is_rejection = REJECTION_MESSAGES.iter().any(|message| terminal.output().contains(message));
            return Err(if is_rejection { DriverError::SettingsRejected(error.into()) } else { error });
        }
        terminal.wait_until_idle(COMMAND_IDLE_TICKS)?;
        let cached_settings = settings_paths.each_ref().map(|path| read_json(path));
        let cache_expiry = Instant::now() + SETTINGS_CACHE_TTL;
        let mut session = Self { terminal, stub, body_count: 0, settings_paths, cached_settings, cache_expiry };
        let report = session.run_turn(PROBE_MESSAGE, None)?;
        Ok((session, report))
    }

    fn handle_event(&mut self, event: &Event) -> Result<Report> {
        let call_tool = |name, input| Some(ToolCall::new(name, input));
        match event {
            Event::Look => self.run_turn(PROBE_MESSAGE, None),
            Event::Changed { .. } => {
                self.terminal.drain_output_for(WATCHER_DELAY);
                self.run_turn(PROBE_MESSAGE, None)
            }
            Event::Reload => {
                self.reload_skills()?;
                self.run_turn(PROBE_MESSAGE, None)
            }
            Event::Read { path } => self.run_turn("read it", call_tool("read_file", json!({ "file_path": path }))),
            Event::Write { path } => {
                self.run_turn("write it", call_tool("write_file", json!({ "file_path": path, "content": "new\n" })))
            }
            Event::Search { path } => {
                self.run_turn("search it", call_tool("grep_search", json!({ "dir_path": path, "pattern": "needle" })))
            }
            Event::Mention { path } => self.run_turn(&format!("see @{path} first"), None),
            Event::Turn { text, call, shell: None } => {
                self.run_turn(text, call.as_ref().and_then(|call| call_tool(SKILL_TOOL, json!({ "name": call.name }))))
            }
            other => Err(DriverError::UnsupportedEvent(other.clone())),
        }
    }
}

/// Like [`edit_json`], which would repair a trailing comma or a byte order mark, but leaves such a file unchanged.
fn edit_accepted_json(path: &Path, edit: impl FnOnce(&mut Value)) -> Result<()> {
    let is_invalid = |text: String| text.starts_with('\u{feff}') || SettingsSyntax::CommentedJson.parse(&text).is_err();
    if std::fs::read_to_string(path).is_ok_and(is_invalid) { Ok(()) } else { edit_json(path, edit) }
}

/// Adds the keys that an offline, unattended session needs to the user's `settings`, and keeps all others.
fn add_offline_settings(settings: &mut Value) {
    let llm = settings["model"]["name"].as_str().unwrap_or(FALLBACK_LLM);
    let overrides = json!({
        "general": { "enableAutoUpdate": false, "enableAutoUpdateNotification": false },
        "privacy": { "usageStatisticsEnabled": false },
        "security": { "auth": { "selectedType": "gemini-api-key" } },
        "model": { "name": llm, "disableLoopDetection": true },
    });
    merge_json(settings, overrides);
}

/// Answers the trust dialog for the working directory. A decision that `trustedFolders.json` already has for it or for
/// an ancestor is kept, unless `launch.untrusted` overrides it.
fn add_trust_decision(decisions: &mut Value, start: &Start) {
    let cwd = &start.place.cwd;
    if start.options.untrusted {
        decisions[cwd] = "DO_NOT_TRUST".into();
    } else if Path::new(cwd).ancestors().all(|directory| decisions.get(&*directory.to_string_lossy()).is_none()) {
        decisions[cwd] = "TRUST_FOLDER".into();
    }
}

impl Session {
    /// Runs `/skills reload`. If a settings file has changed, it first lets the settings cache expire, so that the
    /// result does not depend on the speed of the machine.
    fn reload_skills(&mut self) -> Result<()> {
        let settings = self.settings_paths.each_ref().map(|path| read_json(path));
        if settings != self.cached_settings {
            self.terminal.drain_output_for(self.cache_expiry.saturating_duration_since(Instant::now()));
        }
        self.stub.begin_turn([]);
        self.run_skills_command("/skills reload", |output| output.contains("reloaded"))?;
        self.terminal.wait_until_idle(COMMAND_IDLE_TICKS)?;
        (self.cached_settings, self.cache_expiry) = (settings, Instant::now() + SETTINGS_CACHE_TTL);
        Ok(())
    }

    /// With skills disabled `/skills` does not exist, and `command` is sent to the LLM as text.
    fn run_skills_command(&mut self, command: &str, is_complete: fn(&str) -> bool) -> Result<()> {
        self.terminal.submit_text(command, PASTE_IDLE_TICKS)?;
        self.terminal.wait_until(|output| is_complete(output) || self.stub.count_requests() > 0)
    }

    /// Sends `text` as a user message, and parses the last request that it causes.
    fn run_turn(&mut self, text: &str, call: Option<ToolCall>) -> Result<Report> {
        let expected_request_count = 1 + usize::from(call.is_some());
        self.stub.begin_turn(call);
        self.terminal.submit_text(text, PASTE_IDLE_TICKS)?;
        if text.starts_with('/') {
            self.terminal.wait_for_output()?;
            self.terminal.wait_until_idle(COMMAND_IDLE_TICKS)?;
            // A built-in command sends no request.
            if self.stub.count_requests() == 0 {
                return self.run_turn(PROBE_MESSAGE, None);
            }
        }
        self.terminal.wait_until(|_| self.stub.count_requests() >= expected_request_count)?;
        self.terminal.wait_until_idle(RESPONSE_IDLE_TICKS)?;
        let request = self.stub.take_last_request()?;
        let bodies = parse::parse_bodies(&request);
        let ran = bodies.iter().skip(self.body_count).cloned().collect();
        self.body_count = bodies.len();

        self.run_skills_command("/skills list all", parse::contains_menu)?;
        self.terminal.wait_until_idle(RESPONSE_IDLE_TICKS)?;
        let menu = parse::parse_menu(&self.terminal.output());
        Ok(Report { menu, listing: parse::parse_listing(&request), context: bodies, ran, ..Report::default() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offline_settings_keep_the_selected_llm_trust_switch_and_excluded_tools() {
        let mut settings = json!({
            "model": { "name": "auto" },
            "security": { "folderTrust": { "enabled": false } },
            "tools": { "exclude": [SKILL_TOOL] },
        });
        add_offline_settings(&mut settings);
        assert_eq!(settings["model"]["name"], "auto");
        assert_eq!(settings["security"]["folderTrust"]["enabled"], false);
        assert_eq!(settings["tools"]["exclude"][0], SKILL_TOOL);
    }
}
