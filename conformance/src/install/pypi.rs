//! Installs a client from PyPI into a virtual environment. Only wheels are used, because they have no install scripts.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use skillsim_model::Release;
use skillsim_sim::marker::compute_stable_hash;

use super::{InstallError, Result, create_cache_entry, run_installer, to_cache_error};

pub struct PypiPackage<'a> {
    pub name: &'a str,
    /// Such as `3` or `3.12`.
    pub python_version: &'a str,
    pub extra_requirements: &'a [String],
    /// Dependencies, as `name==version`, that are registered as installed and not downloaded.
    pub omitted_dependencies: &'a [String],
}

impl PypiPackage<'_> {
    /// Returns the virtual environment that has the package at `release`. Calls `on_install` before it downloads.
    pub fn install(&self, release: Release, on_install: impl FnOnce(&str)) -> Result<PathBuf> {
        let requirement = format!("{}=={release}", self.name);
        let options = serde_json::json!([self.python_version, self.extra_requirements, self.omitted_dependencies]);
        let options_hash = compute_stable_hash(options.to_string().as_bytes()) as u32;
        create_cache_entry(&format!("pypi+{}@{release}+{options_hash:08x}", self.name), |directory| {
            let mut pip = self.create_environment(directory)?;
            on_install(&requirement);
            self.register_omitted_dependencies(directory)?;
            run_installer("pip", pip.arg(&requirement).args(self.extra_requirements), &requirement)?;
            make_scripts_relocatable(&directory.join("bin")).map_err(to_cache_error(directory))
        })
    }

    /// Returns the newest release that has a wheel for this platform and Python version.
    pub fn find_latest_release(&self) -> Result<Release> {
        let directory = tempfile::tempdir().map_err(to_cache_error(&std::env::temp_dir()))?;
        let report_path = directory.path().join("report.json");
        let mut pip = self.create_environment(directory.path())?;
        run_installer("pip", pip.args(["--dry-run", "--no-deps", self.name, "--report"]).arg(&report_path), self.name)?;
        let report: serde_json::Value =
            serde_json::from_slice(&fs::read(&report_path).unwrap_or_default()).unwrap_or_default();
        let release = report["install"][0]["metadata"]["version"].as_str().and_then(|version| version.parse().ok());
        release.ok_or_else(|| InstallError::NoRelease { package: self.name.into() })
    }

    /// Creates a virtual environment in `directory`, and returns its `pip install` command.
    fn create_environment(&self, directory: &Path) -> Result<Command> {
        run_installer("venv", Command::new(self.find_python()?).args(["-m", "venv"]).arg(directory), self.name)?;
        let mut pip = Command::new(directory.join("bin/python"));
        pip.args(["-m", "pip", "install", "--quiet", "--no-input", "--only-binary", ":all:"]).current_dir(directory);
        Ok(pip)
    }

    /// Asks the interpreter for its own path, because the program on `PATH` may be a version manager's shim.
    fn find_python(&self) -> Result<PathBuf> {
        let script = "import os, sys; print(os.path.realpath(sys.executable))";
        match Command::new(format!("python{}", self.python_version)).args(["-I", "-c", script]).output() {
            Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).trim_end().into()),
            _ => Err(InstallError::PythonMissing { package: self.name.into(), version: self.python_version.into() }),
        }
    }

    /// pip has no option to skip one dependency, but it skips one whose metadata is already installed.
    fn register_omitted_dependencies(&self, environment: &Path) -> Result<()> {
        let library = environment.join("lib");
        for version_directory in fs::read_dir(&library).map_err(to_cache_error(&library))?.flatten() {
            for (name, version) in self.omitted_dependencies.iter().filter_map(|pin| pin.split_once("==")) {
                let metadata_name = format!("{}-{version}.dist-info", name.replace('-', "_"));
                let directory = version_directory.path().join("site-packages").join(metadata_name);
                let metadata = format!("Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n");
                fs::create_dir_all(&directory)
                    .and_then(|()| fs::write(directory.join("METADATA"), metadata))
                    .map_err(to_cache_error(&directory))?;
            }
        }
        Ok(())
    }
}

/// pip writes the interpreter's absolute path into each script, and that path changes when the environment is renamed
/// or mounted. The driver puts `bin_directory` first on `PATH` instead.
fn make_scripts_relocatable(bin_directory: &Path) -> std::io::Result<()> {
    let interpreter = bin_directory.join("python").display().to_string();
    for entry in fs::read_dir(bin_directory)? {
        let path = entry?.path();
        if let Ok(script) = fs::read_to_string(&path)
            && script.starts_with("#!")
        {
            let script = script.replace(&format!("\"{interpreter}\""), &interpreter);
            fs::write(&path, script.replace(&interpreter, "/usr/bin/env python"))?;
        }
    }
    Ok(())
}
