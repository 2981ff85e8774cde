//! The arguments that describe a session on the user's own disk.

use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, anyhow, ensure};
use skillsim_model::types::{Platform, SettingSource, Surface};
use skillsim_model::{LaunchOptions, SessionEnvironment};

/// Where the user's and the organisation's files are.
#[derive(Clone, clap::Args)]
pub struct HostPathArguments {
    /// The home directory. With it, your own environment variables are not consulted [default: yours]
    #[arg(long, value_name = "DIR")]
    pub home: Option<PathBuf>,
    /// The directory that contains /etc and the other system directories
    #[arg(long, value_name = "DIR", default_value = "/")]
    pub system_root: PathBuf,
}

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Session")]
pub struct Launch {
    /// A directory that is added at launch. Repeatable
    #[arg(long, value_name = "DIR")]
    add_dir: Vec<PathBuf>,
    /// A plugin that is given at launch. Repeatable
    #[arg(long, value_name = "DIR")]
    plugin_dir: Vec<PathBuf>,
    /// A file that the agent has read, absolute or relative to the session's directory. Repeatable, in order
    #[arg(long, value_name = "FILE")]
    touch: Vec<PathBuf>,
    /// The client's flag of this name
    #[arg(long)]
    bare: bool,
    /// The client's flag of this name
    #[arg(long)]
    safe_mode: bool,
    /// The client's flag of this name
    #[arg(long)]
    disable_slash_commands: bool,
    /// The client's flag of this name: some of user, project and local, with commas between
    #[arg(long, value_name = "SOURCES")]
    setting_sources: Option<String>,
    /// The client's flag of this name: JSON, or a file of it
    #[arg(long, value_name = "JSON|FILE")]
    settings: Option<String>,
    /// The client's LLM [default: the one that its settings select]
    #[arg(long, value_name = "NAME")]
    llm: Option<String>,
    /// One of the client's variables. Repeatable
    #[arg(long, value_name = "NAME=VALUE")]
    env: Vec<String>,
    /// An interactive session
    #[arg(long)]
    terminal: bool,
    /// The directory is not trusted
    #[arg(long)]
    untrusted: bool,
    /// The user is signed in to the vendor's account
    #[arg(long)]
    signed_in: bool,
    /// Personal skills are synced to cloud sessions
    #[arg(long)]
    sync_skills: bool,
    /// Where the session runs: local, desktop, cowork, cloud, routine or project-thread
    #[arg(long, value_parser = parse_keyword::<Surface>)]
    surface: Option<Surface>,
}

fn parse_keyword<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, serde_json::Error> {
    serde_json::from_value(text.into())
}

/// `given` as an absolute path without `.` and `..` components.
pub fn to_absolute_path(given: &Path) -> Result<String> {
    let absolute = std::path::absolute(given).with_context(|| given.display().to_string())?;
    ensure!(absolute.to_str().is_some(), "{}: the path is not UTF-8", given.display());
    Ok(skillsim_sim::filesystem::convert_native_path(&absolute).into())
}

/// The absolute path of `given`, which must be a directory.
pub fn resolve_directory(given: &Path) -> Result<String> {
    ensure!(
        given.metadata().with_context(|| given.display().to_string())?.is_dir(),
        "{}: not a directory",
        given.display()
    );
    to_absolute_path(given)
}

/// The canonical path of the directory `given`, as a client sees its working directory.
fn canonicalize_directory(given: &Path) -> Result<String> {
    resolve_directory(given)?;
    to_absolute_path(&given.canonicalize()?)
}

impl HostPathArguments {
    /// A session that starts in `dir` now.
    pub fn build_environment(&self, dir: &Path) -> Result<SessionEnvironment> {
        let home = match &self.home {
            Some(home) => canonicalize_directory(home)?,
            None => {
                to_absolute_path(&std::env::home_dir().context("there is no home directory: give one with --home")?)?
            }
        };
        let now = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis() as u64;
        Ok(SessionEnvironment {
            cwd: canonicalize_directory(dir)?,
            home,
            system_root: resolve_directory(&self.system_root)?,
            now,
        })
    }
}

impl Launch {
    pub fn build_options(&self) -> Result<LaunchOptions> {
        let resolve_directories =
            |given: &[PathBuf]| given.iter().map(|dir| resolve_directory(dir)).collect::<Result<Vec<_>>>();
        let sources = |list: &String| {
            list.split(',').map(str::trim).filter(|name| !name.is_empty()).map(parse_keyword::<SettingSource>).collect()
        };
        let variable = |pair: &String| {
            let (name, value) = pair.split_once('=').ok_or_else(|| anyhow!("--env {pair}: write NAME=VALUE"))?;
            Ok((name.to_owned(), value.to_owned()))
        };
        Ok(LaunchOptions {
            add_dirs: resolve_directories(&self.add_dir)?,
            plugin_dirs: resolve_directories(&self.plugin_dir)?,
            bare: self.bare,
            safe_mode: self.safe_mode,
            disable_slash_commands: self.disable_slash_commands,
            setting_sources: self
                .setting_sources
                .as_ref()
                .map(sources)
                .transpose()
                .map_err(|error: serde_json::Error| anyhow!("--setting-sources: {error}"))?,
            settings: self.settings.as_deref().map(read_settings).transpose()?,
            env: self.env.iter().map(variable).collect::<Result<_>>()?,
            llm: self.llm.clone(),
            terminal: self.terminal,
            untrusted: self.untrusted,
            signed_in: self.signed_in,
            sync_skills: self.sync_skills,
            surface: self.surface.unwrap_or_default(),
            platform: if cfg!(target_os = "macos") { Platform::Macos } else { Platform::Linux },
            ..LaunchOptions::default()
        })
    }

    pub fn get_accessed_files(&self, environment: &SessionEnvironment) -> Result<Vec<String>> {
        self.touch.iter().map(|file| to_absolute_path(&Path::new(&environment.cwd).join(file))).collect()
    }
}

fn read_settings(given: &str) -> Result<serde_json::Value> {
    if given.trim_start().starts_with('{') {
        return serde_json::from_str(given).context("--settings");
    }
    let text = skillsim_conformance::storage::read_text(Path::new(given))?;
    serde_json::from_str(skillsim_model::fs::strip_bom(&text)).with_context(|| given.to_owned())
}
