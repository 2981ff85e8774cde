//! The clients that a command asks about, each with its launch options, from flags, `skillsim.toml` and the process.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use skillsim_conformance::definition;
use skillsim_diagnostics::config::ProjectConfig;
use skillsim_model::discovery::git::{self, GitUser};
use skillsim_model::{
    BehaviorMode, Client, ClientModel, Event, FileSystem, LaunchOptions, Session, SessionEnvironment, Target,
};
use skillsim_sim::filesystem::OsFs;

use crate::session::{HostPathArguments, Launch};

const DEFAULT_CLIENT: &str = "claude-code";
const ALL_CLIENTS: &str = "all";

#[derive(Clone, clap::Args)]
pub struct SetupArguments {
    /// CLIENT, CLIENT@VERSION or FILE.yaml, several with commas between, or `all` [default: skillsim.toml's, or claude-code]
    #[arg(long, value_delimiter = ',')]
    pub client: Vec<String>,
    #[command(flatten)]
    pub host_paths: HostPathArguments,
    #[command(flatten)]
    launch: Launch,
}

pub struct Setup {
    pub environment: SessionEnvironment,
    pub config: ProjectConfig,
    /// At least one.
    pub clients: Vec<ClientSetup>,
    /// Several clients were asked for.
    pub is_side_by_side: bool,
    /// The absolute path of each `--touch`.
    pub accessed_files: Vec<String>,
    /// The options as flags gave them, for every client.
    flag_options: LaunchOptions,
    reads_process_variables: bool,
}

#[derive(Clone)]
pub struct ClientSetup {
    /// As the real client behaves, since that is what the user gets.
    pub model: ClientModel,
    pub options: LaunchOptions,
}

impl SetupArguments {
    /// The setup for sessions that start in `directory`.
    pub fn resolve_setup(&self, directory: &Path) -> Result<Setup> {
        let environment = self.host_paths.build_environment(directory)?;
        let config = ProjectConfig::find_nearest(&OsFs, environment.start_directory())?;
        for (id, llm) in &config.llm_by_client {
            Client::from_id(id).with_context(|| format!("{}:{}", config.path, llm.line))?;
        }
        let choices = self.list_choices(&config);
        let mut setup = Setup {
            accessed_files: self.launch.get_accessed_files(&environment)?,
            flag_options: self.launch.build_options()?,
            reads_process_variables: self.host_paths.home.is_none(),
            is_side_by_side: choices.len() > 1 || choices[0].0 == ALL_CLIENTS,
            clients: Vec::new(),
            environment,
            config,
        };
        for (choice, source) in &choices {
            let targets = if choice == ALL_CLIENTS {
                list_all_targets(&setup.environment)
            } else {
                vec![definition::parse_target(choice).with_context(|| source.clone())?]
            };
            let clients: Vec<_> = targets.into_iter().map(|target| setup.configure_client(target)).collect();
            check_flags(&setup.flag_options, choice, &clients)?;
            for client in clients {
                let Target { client: kind, release } = client.model.target;
                match setup.clients.iter().find(|other| other.model.target.client == kind) {
                    Some(other) => ensure!(
                        other.model.target.release == release,
                        "{source}: {} is given at two releases: `diff --base-client` compares releases",
                        kind.id
                    ),
                    None => setup.clients.push(client),
                }
            }
        }
        check_variables(&setup.flag_options, &setup.clients)?;
        Ok(setup)
    }

    /// Each selected client as it was written, and where.
    fn list_choices(&self, config: &ProjectConfig) -> Vec<(String, String)> {
        let from_flag = |name: &str| (name.trim().to_owned(), "--client".to_owned());
        match (&self.client[..], &config.clients[..]) {
            ([], []) => vec![from_flag(DEFAULT_CLIENT)],
            ([], values) => {
                values.iter().map(|value| (value.text.clone(), format!("{}:{}", config.path, value.line))).collect()
            }
            (names, _) => names.iter().map(|name| from_flag(name)).collect(),
        }
    }
}

/// The primary clients that people run, and each other whose own directory is in the repository's root or the home.
fn list_all_targets(environment: &SessionEnvironment) -> Vec<Target> {
    let (cwd, home) = (environment.start_directory(), environment.home());
    let fs: &dyn FileSystem = &OsFs;
    let project = git::find_repository_root(fs, cwd).unwrap_or(cwd);
    let exists = |name: &String| {
        let paths = [project.join(name), home.join(name), home.join(&name.replacen('.', ".config/", 1))];
        paths.iter().any(|path| fs.is_directory(path))
    };
    let is_in_use =
        |client: &&Client| client.profile().is_some_and(|profile| profile.list_own_directories().iter().any(exists));
    let clients = Client::list_primary().chain(Client::list_inferred().filter(is_in_use));
    clients.filter(|client| client.is_agent).map(Target::from_pinned).collect()
}

/// Refuses a flag that none of `clients`, which `choice` selected, supports.
fn check_flags(options: &LaunchOptions, choice: &str, clients: &[ClientSetup]) -> Result<()> {
    let supported: Vec<_> = clients.iter().flat_map(|client| client.model.describe_client().launch_options).collect();
    let given = serde_json::to_value(options)?;
    let mut keys = given.as_object().into_iter().flat_map(|object| object.keys().map(String::as_str));
    match keys.find(|key| !["env", "platform"].contains(key) && !supported.contains(&key)) {
        Some(key) => bail!("{choice} does not support --{}", key.replace("-dirs", "-dir")),
        None => Ok(()),
    }
}

/// Refuses an `--env` variable that none of `clients` reads.
fn check_variables(options: &LaunchOptions, clients: &[ClientSetup]) -> Result<()> {
    let known: Vec<_> = clients.iter().flat_map(|client| client.model.describe_client().variables).copied().collect();
    let Some(name) = options.env.keys().find(|name| !known.contains(&name.as_str())) else {
        return Ok(());
    };
    let ids: Vec<_> = clients.iter().map(|client| client.model.target.client.id).collect();
    let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
    bail!("--env {name}: not a variable that affects the skills of {}. Those are: {known}", ids.join(", "))
}

impl Setup {
    /// The options of `target`. A flag overrides `skillsim.toml` and the process's variables.
    pub fn configure_client(&self, target: Target) -> ClientSetup {
        let mut client = self.configure_portable_client(target);
        for name in client.model.describe_client().variables.iter().filter(|_| self.reads_process_variables) {
            // Many systems export this default, which a copy of the home would then have to keep at its own path.
            let is_default = |value: &str| {
                *name == GitUser::CONFIG_VARIABLE && value == self.environment.home().join(".config").as_str()
            };
            if let Some(value) = std::env::var(name).ok().filter(|value| !is_default(value)) {
                client.options.env.entry((*name).to_owned()).or_insert(value);
            }
        }
        client
    }

    /// Like [`Self::configure_client`], without the process's variables, so that it is the same on every machine.
    pub fn configure_portable_client(&self, target: Target) -> ClientSetup {
        let mut options = self.flag_options.clone();
        let configured_llm = self.config.llm_by_client.get(target.client.id);
        options.llm = options.llm.or_else(|| configured_llm.map(|llm| llm.text.clone()));
        ClientSetup { model: ClientModel::new(target, BehaviorMode::Actual), options }
    }

    pub fn create_git_user(&self) -> GitUser {
        let exported = std::env::var(GitUser::CONFIG_VARIABLE).ok().filter(|_| self.reads_process_variables);
        let config_home = self.flag_options.get_variable(GitUser::CONFIG_VARIABLE).or(exported.as_deref());
        GitUser::new(self.environment.home(), self.environment.system_root(), config_home)
    }

    pub fn list_targets(&self) -> Vec<Target> {
        self.clients.iter().map(|client| client.model.target).collect()
    }

    pub fn list_models(&self) -> Vec<ClientModel> {
        self.clients.iter().map(|client| client.model).collect()
    }

    /// The clients of `all` that are not selected.
    pub fn list_other_clients(&self) -> Vec<ClientSetup> {
        let is_other = |target: &Target| self.clients.iter().all(|client| client.model.target.client != target.client);
        list_all_targets(&self.environment)
            .into_iter()
            .filter(is_other)
            .map(|target| self.configure_client(target))
            .collect()
    }

    /// Starts a session, and applies each `--touch`.
    pub fn start_session(&self, client: &ClientSetup, fs: &dyn FileSystem) -> Session {
        let mut session =
            Session::start_without_bodies(&client.model, fs, self.environment.clone(), client.options.clone());
        for path in &self.accessed_files {
            session.handle_event(fs, &Event::Read { path: path.clone() });
        }
        session
    }
}
