//! The arguments from which `infer` writes a first `driver` section.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use skillsim_conformance::drivers::DriverDefinition;
use skillsim_conformance::subject::locate_local_executable;
use skillsim_conformance::{install, storage};
use skillsim_model::Release;

use crate::output;

#[derive(clap::Args)]
#[command(next_help_heading = "A client that has no definition yet")]
#[group(skip)]
pub struct PackageArguments {
    /// Its npm package, or PACKAGE@VERSION
    #[arg(long, value_name = "PACKAGE", group = "source")]
    npm: Option<String>,
    /// Its PyPI package, or PACKAGE@VERSION
    #[arg(long, value_name = "PACKAGE", group = "source")]
    pypi: Option<String>,
    /// Its executable on this machine. The directory that contains it is mounted read-only
    #[arg(long, value_name = "PATH", group = "source")]
    exe: Option<PathBuf>,
    /// The executable in `node_modules` or the virtual environment [default: the package's first `bin`, or bin/PACKAGE]
    #[arg(long, value_name = "PATH", requires = "source", conflicts_with = "exe")]
    bin: Option<String>,
    /// The Python version that the PyPI package needs, such as 3.12
    #[arg(long, value_name = "VERSION", requires = "pypi")]
    python: Option<String>,
    /// The arguments that send one message and open no dialog, separated by spaces [default: "-p {{prompt}}"]
    #[arg(long, value_name = "WORDS", requires = "source", allow_hyphen_values = true)]
    args: Option<String>,
    /// A variable besides OPENAI_BASE_URL, OPENAI_API_KEY and OPENAI_MODEL. {{url}} is the stub LLM. Repeatable
    #[arg(long, value_name = "NAME=VALUE", requires = "source")]
    env: Vec<String>,
}

impl PackageArguments {
    /// Returns the release and the `driver` section, if a package was given. An npm package is installed.
    pub fn build_driver(&self) -> Result<Option<(Release, Value)>> {
        let specifier = self.npm.as_deref().or(self.pypi.as_deref()).unwrap_or_default();
        let (name, release) = match specifier.rsplit_once('@').filter(|(name, _)| !name.is_empty()) {
            Some((name, "latest")) => (name, None),
            Some((name, release)) => (name, Some(release.parse()?)),
            None => (specifier, None),
        };
        let (package, executable) = match (&self.exe, &self.npm, &self.pypi) {
            (Some(path), ..) => {
                let (root, path) = locate_local_executable(path)?;
                let directory = if root == path { root.parent().unwrap_or(&root) } else { &root };
                (json!({ "directory": directory }), path.strip_prefix(directory)?.to_string_lossy().into_owned())
            }
            (_, Some(_), _) => (json!({ "npm": name }), format!("{name}/package.json")),
            (.., Some(_)) => match &self.python {
                Some(version) => (json!({ "pypi": name, "python": version }), format!("bin/{name}")),
                None => (json!({ "pypi": name }), format!("bin/{name}")),
            },
            _ => return Ok(None),
        };
        let mut driver = json!({
            "package": package,
            "executable": self.bin.as_ref().unwrap_or(&executable),
            "args": Vec::from_iter(self.args.as_deref().unwrap_or("-p {{prompt}}").split_whitespace()),
            "env": self.build_environment()?,
        });
        let definition: DriverDefinition = serde_json::from_value(driver.clone())?;
        definition.validate_fields()?;
        let report_install = |package: &str| output::print_status(format_args!("Installing {package}"));
        let release = match release {
            Some(release) => release,
            None if self.exe.is_some() => Release(0, 0, 0),
            None => definition.get_package().install_latest_release(report_install)?.release,
        };
        if self.npm.is_some() && self.bin.is_none() {
            let manifest = install::install_npm_package(name, release, report_install)?.join(executable);
            driver["executable"] = format!("{name}/{}", read_first_bin(&manifest)?).into();
        }
        Ok(Some((release, driver)))
    }

    fn build_environment(&self) -> Result<Map<String, Value>> {
        let defaults = ["OPENAI_BASE_URL={{url}}/v1", "OPENAI_API_KEY={{key}}", "OPENAI_MODEL=stub"];
        let parse_pair = |pair: &str| {
            let (name, value) = pair.split_once('=').with_context(|| format!("--env {pair}: write NAME=VALUE"))?;
            Ok((name.to_owned(), value.into()))
        };
        defaults.into_iter().chain(self.env.iter().map(String::as_str)).map(parse_pair).collect()
    }
}

fn read_first_bin(manifest: &Path) -> Result<String> {
    let json: Value = serde_json::from_str(&storage::read_text(manifest)?)?;
    let bin = json["bin"].as_str().or_else(|| json["bin"].as_object()?.values().next()?.as_str());
    let bin = bin.with_context(|| format!("{} has no `bin`: give the executable with --bin", manifest.display()))?;
    Ok(bin.trim_start_matches("./").to_owned())
}
