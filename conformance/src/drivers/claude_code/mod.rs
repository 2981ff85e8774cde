//! The driver for Claude Code.

mod blocks;
mod console;
mod parse;

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::json;
use skillsim_model::Event;

use self::blocks::{Block, parse_blocks};
use self::console::{Console, InteractiveConsole, StreamConsole};
use super::launch::{AllowedVariables, edit_json, get_config_directory, merge_json, read_json};
use super::session::{ClientSession, create_adapter};
use super::stub::{ApiDialect, Stub, ToolCall};
use super::{DUMMY_KEY, Driver, Installation, PROBE_MESSAGE, Result};
use crate::capability::{Capabilities, Capability};
use crate::protocol::{Hello, Report, Start};

pub static DRIVER: Driver = Driver {
    client_id: "claude-code",
    package: |platform| format!("@anthropic-ai/claude-code-{platform}"),
    executable: |platform| format!("@anthropic-ai/claude-code-{platform}/claude"),
    create_adapter: |installation| create_adapter::<Session>((), installation),
};

const CONFIG_VARIABLE: &str = "CLAUDE_CONFIG_DIR";
const ALLOWED_VARIABLES: AllowedVariables = AllowedVariables {
    paths: &[CONFIG_VARIABLE, "CLAUDE_CODE_PLUGIN_CACHE_DIR", "CLAUDE_CODE_PLUGIN_SEED_DIR", "XDG_CONFIG_HOME"],
    values: &[
        "ANTHROPIC_MODEL",
        "ANTHROPIC_DEFAULT_*",
        "CLAUDE_CODE_DISABLE_*",
        "CLAUDE_CODE_SIMPLE*",
        "CLAUDE_CODE_SAFE_MODE",
        "CLAUDE_CODE_PLUGIN_DIRS",
        "CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD",
        "CLAUDE_CODE_RESTRICTED",
        "DISABLE_DOCTOR_COMMAND",
        "CLAUDE_CODE_EFFORT_LEVEL",
        "CLAUDE_CODE_MAX_CONTEXT_TOKENS",
        "DISABLE_COMPACT",
        "SLASH_COMMAND_TOOL_CHAR_BUDGET",
    ],
};
/// The file watcher starts shortly after the first response, and misses earlier changes.
const WATCHER_STARTUP_DELAY: Duration = Duration::from_millis(1500);
/// The file watcher reports a change within about 3.5 s.
const WATCHER_TIMEOUT: Duration = Duration::from_secs(4);
/// The client checks for new skill roots only on a user message, and at most once in this interval.
const ROOT_CHECK_INTERVAL: Duration = Duration::from_millis(2500);

struct Session {
    console: Box<dyn Console>,
    stub: Stub,
    /// The conversation at the last call of `observe_state`.
    conversation: Vec<Block>,
}

impl ClientSession for Session {
    type Config = ();

    fn get_capabilities(_: &(), hello: &Hello) -> Capabilities {
        let mut capabilities =
            Capability::get_all_except(&[Capability::Account, Capability::Platforms, Capability::IgnoreCase]);
        // Interactive mode has no machine-readable menu, and opens a dialog where the stream reports a denied command.
        capabilities
            .retain(|capability| !hello.terminal || ![Capability::Menu, Capability::Shell].contains(capability));
        capabilities
    }

    fn launch(_: &(), installation: &Installation, start: &Start) -> Result<(Self, Report)> {
        let (stub, options) = (Stub::start(ApiDialect::Messages)?, &start.options);
        let mut command = build_command(installation, start, &stub)?;
        write_onboarding_state(start)?;
        let console: Box<dyn Console> = match options.terminal {
            true => Box::new(InteractiveConsole::spawn(&mut command)?),
            false => Box::new(StreamConsole::spawn(&mut command, !options.unattended, options.sdk_skills.as_deref())?),
        };
        let mut session = Self { console, stub, conversation: Vec::new() };
        let report = session.observe_state(Report::default())?;
        if start.needs.contains(&Capability::Watch) {
            session.console.wait_idle_for(WATCHER_STARTUP_DELAY)?;
        }
        Ok((session, report))
    }

    fn handle_event(&mut self, event: &Event) -> Result<Report> {
        let report = self.perform_event(event)?;
        self.observe_state(report)
    }

    fn shutdown(&mut self) -> Result<()> {
        self.console.shutdown()
    }
}

fn build_command(installation: &Installation, start: &Start, stub: &Stub) -> Result<Command> {
    let options = &start.options;
    let mut command = installation.build_command(start, &ALLOWED_VARIABLES)?;
    command.env("ANTHROPIC_BASE_URL", &stub.url).env("ANTHROPIC_API_KEY", DUMMY_KEY);
    command.env("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1").env("DISABLE_AUTOUPDATER", "1");
    if !has_configured_permission_mode(start) {
        command.args(["--permission-mode", "default"]);
    }
    if start.needs.contains(&Capability::Touch) {
        // The client offers the Grep tool only if a flag names it.
        command.args(["--allowedTools", "Grep"]);
    }
    command.args(options.add_dirs.iter().flat_map(|directory| ["--add-dir", directory]));
    command.args(options.plugin_dirs.iter().flat_map(|directory| ["--plugin-dir", directory]));
    command.args(options.llm.iter().map(|llm| format!("--model={llm}")));
    let flags = [
        ("--bare", options.bare),
        ("--safe-mode", options.safe_mode),
        ("--disable-slash-commands", options.disable_slash_commands),
    ];
    command.args(flags.into_iter().filter_map(|(flag, is_set)| is_set.then_some(flag)));
    if let Some(sources) = &options.setting_sources {
        let names: Vec<_> = sources.iter().map(|source| format!("{source:?}").to_lowercase()).collect();
        command.args(["--setting-sources", &names.join(",")]);
    }
    for (flag, value) in [("--settings", &options.settings), ("--agents", &options.agents)] {
        command.args(value.iter().flat_map(|value| [flag.to_owned(), value.to_string()]));
    }
    Ok(command)
}

/// Whether any settings set `permissions.defaultMode`, which `--permission-mode` would override.
fn has_configured_permission_mode(start: &Start) -> bool {
    let project_files = Path::new(&start.place.cwd)
        .ancestors()
        .take_while(|directory| directory.starts_with(&start.place.system_root))
        .flat_map(|directory| {
            ["settings.json", "settings.local.json"].map(|name| directory.join(".claude").join(name))
        });
    let files = project_files.chain([
        get_config_directory(start, CONFIG_VARIABLE, ".claude").join("settings.json"),
        Path::new(&start.place.system_root).join("etc/claude-code/managed-settings.json"),
    ]);
    let mut settings = files.map(|path| read_json(&path)).chain(start.options.settings.clone());
    settings.any(|settings| settings["permissions"]["defaultMode"].is_string())
}

/// Records in `.claude.json` the answers to the first-run dialogs: the API key is approved and `start.trusted` is
/// trusted. A trust decision that the file already has is kept, unless its dialog would block an interactive session.
fn write_onboarding_state(start: &Start) -> Result<()> {
    edit_json(&get_config_directory(start, CONFIG_VARIABLE, "").join(".claude.json"), |state| {
        let has_decision =
            |directory: &Path| state["projects"][&*directory.to_string_lossy()]["hasTrustDialogAccepted"].is_boolean();
        let mut trusted: Vec<_> = start.trusted.iter().filter_map(|path| Path::new(path).canonicalize().ok()).collect();
        trusted.retain(|directory| start.options.terminal || !has_decision(directory));
        let ancestors = trusted.iter().flat_map(|directory| directory.ancestors());
        let projects: serde_json::Value =
            ancestors.map(|path| (path.to_string_lossy(), json!({ "hasTrustDialogAccepted": true }))).collect();
        let api_keys = json!({ "approved": [DUMMY_KEY] });
        let answers =
            json!({ "hasCompletedOnboarding": true, "customApiKeyResponses": api_keys, "projects": projects });
        merge_json(state, answers);
    })
}

impl Session {
    /// Performs `event`, and reports the skills that it invoked.
    fn perform_event(&mut self, event: &Event) -> Result<Report> {
        let call_tool = |name, input| vec![ToolCall::new(name, input)];
        let (text, calls) = match event {
            Event::Look | Event::Restart => return Ok(Report::default()),
            Event::Changed { .. } => return self.wait_for_watcher().map(|()| Report::default()),
            Event::Read { path } => ("read it".into(), call_tool("Read", json!({ "file_path": path }))),
            Event::Write { path } => {
                ("write it".into(), call_tool("Write", json!({ "file_path": path, "content": "new\n" })))
            }
            Event::Search { path } => {
                ("search it".into(), call_tool("Grep", json!({ "path": path, "pattern": "needle" })))
            }
            Event::Mention { path } => (format!("see @{path} first"), Vec::new()),
            Event::Reload => ("/reload-skills".into(), Vec::new()),
            Event::ReloadPlugins => ("/reload-plugins".into(), Vec::new()),
            Event::Cd { path } => (format!("/cd {path}"), Vec::new()),
            Event::AddDir { path } => (format!("/add-dir {path}"), Vec::new()),
            Event::Clear => ("/clear".into(), Vec::new()),
            Event::Compact => ("/compact".into(), Vec::new()),
            Event::Turn { text, call, shell } => {
                let skill_call =
                    call.iter().map(|call| ToolCall::new("Skill", json!({ "skill": call.name, "args": call.args })));
                let shell_call = shell.iter().map(|command| ToolCall::new("Bash", json!({ "command": command })));
                (text.clone(), skill_call.chain(shell_call).collect())
            }
            Event::Delegate { agent } => {
                let input = json!({
                    "subagent_type": agent,
                    "description": "task",
                    "prompt": "do it",
                    "run_in_background": false,
                });
                ("delegate it".into(), call_tool("Agent", input))
            }
        };
        self.stub.begin_turn(calls);
        self.console.send_message(&text, &self.stub, !text.starts_with('/'))?;
        if matches!(event, Event::Cd { .. } | Event::AddDir { .. }) {
            self.console.confirm_dialog()?;
        }
        if *event == Event::Reload {
            // A reload reads in the background. Its result may miss the next message, but not the one after.
            self.console.send_message(PROBE_MESSAGE, &self.stub, true)?;
        }
        let (requests, mut report) = (self.stub.take_requests(), Report::default());
        if matches!(event, Event::Turn { .. } | Event::Delegate { .. }) {
            parse::parse_turn(&self.conversation, &requests, &mut report);
        }
        if let Event::Turn { shell: Some(_), .. } = event {
            let blocks = requests.last().map(parse_blocks).unwrap_or_default();
            let mut new_blocks = blocks.iter().skip(self.conversation.len());
            let last_result = new_blocks.rfind(|block| matches!(block, Block::ToolResult { .. }));
            report.shell_allowed = Some(last_result == Some(&Block::ToolResult { is_error: false }));
        }
        Ok(report)
    }

    fn wait_for_watcher(&mut self) -> Result<()> {
        if !self.console.wait_idle_for(ROOT_CHECK_INTERVAL)? {
            self.send_probe()?;
            self.console.wait_idle_for(WATCHER_TIMEOUT)?;
        }
        Ok(())
    }

    fn send_probe(&mut self) -> Result<()> {
        self.stub.begin_turn([]);
        self.console.send_message(PROBE_MESSAGE, &self.stub, true)
    }

    /// Adds the listing, subagents, context and menu to `report`.
    fn observe_state(&mut self, mut report: Report) -> Result<Report> {
        self.send_probe()?;
        self.conversation = parse_blocks(&self.stub.take_last_request()?);
        parse::parse_conversation(&self.conversation, &mut report);
        report.menu = self.console.get_menu()?;
        Ok(report)
    }
}
