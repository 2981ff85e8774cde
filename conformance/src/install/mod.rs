//! Installs clients from npm or PyPI into skillsim's own cache, without running install scripts.

mod pypi;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use skillsim_model::Release;

pub use self::pypi::PypiPackage;
use crate::process::{Child, ProcessError, StderrTail, check_interrupt, find_on_path};

const INSTALL_TIMEOUT: Duration = Duration::from_secs(20 * 60);
const LOCK_POLL_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Debug, thiserror::Error)]
pub enum InstallError {
    #[error("neither HOME nor XDG_CACHE_HOME is set: set SKILLSIM_CACHE to a directory for the installed clients")]
    CacheUnset,
    #[error("cannot write {}: {cause}. Set SKILLSIM_CACHE to a writable directory", path.display())]
    CacheUnwritable { path: PathBuf, cause: io::Error },
    #[error(
        "npm is not on PATH, and it installs the real clients. Install Node.js, or give your own copy with `--exe`."
    )]
    NpmMissing,
    #[error(
        "{package} needs Python {version}, and `python{version}` is not on PATH or does not run. Install it, for \
        example with `uv python install {version}` or `micromamba create -p DIR -c conda-forge python={version}`, \
        and put its bin directory on PATH."
    )]
    PythonMissing { package: String, version: String },
    #[error("the registry has no stable release of {package} with a version of three numbers")]
    NoRelease { package: String },
    #[error("{installer} could not install {package}{stderr}")]
    InstallFailed { installer: &'static str, package: String, stderr: StderrTail },
    #[error("npm could not list the releases of {package}: {stderr}")]
    ReleaseListFailed { package: String, stderr: String },
    #[error(transparent)]
    Process(#[from] ProcessError),
}

type Result<T> = std::result::Result<T, InstallError>;

fn to_cache_error(path: &Path) -> impl FnOnce(io::Error) -> InstallError {
    move |cause| InstallError::CacheUnwritable { path: path.to_owned(), cause }
}

/// Returns `SKILLSIM_CACHE`, or else `skillsim` in the user's cache directory.
fn get_cache_directory() -> Result<PathBuf> {
    let get_variable = |name: &str| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let user_cache = || get_variable("XDG_CACHE_HOME").or_else(|| Some(get_variable("HOME")?.join(".cache")));
    let directory = get_variable("SKILLSIM_CACHE").or_else(|| Some(user_cache()?.join("skillsim")));
    let directory = directory.ok_or(InstallError::CacheUnset)?;
    std::path::absolute(&directory).map_err(to_cache_error(&directory))
}

/// Creates the directory in which the client `name` may unpack its own program and keep it between sessions.
pub fn create_unpack_directory(name: &str) -> Result<PathBuf> {
    let directory = get_cache_directory()?.join("unpacked").join(name);
    fs::create_dir_all(&directory).map_err(to_cache_error(&directory))?;
    Ok(directory)
}

/// Returns the host platform as npm package names spell it, such as `linux-x64`.
pub fn get_npm_platform() -> String {
    use std::env::consts::{ARCH, OS};
    format!("{}-{}", OS.replace("macos", "darwin"), ARCH.replace("x86_64", "x64").replace("aarch64", "arm64"))
}

fn build_npm_command() -> Result<Command> {
    find_on_path("npm").map(|_| Command::new("npm")).ok_or(InstallError::NpmMissing)
}

/// Returns the `node_modules` directory that has `package` at `release`. Calls `on_install` before it downloads.
pub fn install_npm_package(package: &str, release: Release, on_install: impl FnOnce(&str)) -> Result<PathBuf> {
    let specifier = format!("{package}@{release}");
    let directory = create_cache_entry(&specifier.trim_start_matches('@').replace('/', "+"), |directory| {
        let mut npm = build_npm_command()?;
        on_install(&specifier);
        npm.args(["install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error", "--prefix"]);
        run_installer("npm", npm.arg(directory).arg(&specifier).current_dir(directory), &specifier)
    })?;
    Ok(directory.join("node_modules"))
}

fn run_installer(installer: &'static str, command: &mut Command, package: &str) -> Result<()> {
    let mut child = Child::spawn(command)?;
    match child.wait_for_exit(INSTALL_TIMEOUT)? {
        Some(status) if status.success() => Ok(()),
        _ => Err(InstallError::InstallFailed { installer, package: package.into(), stderr: child.get_stderr_tail() }),
    }
}

/// Returns the cache directory `name`. If it is missing, one process calls `populate` and publishes it atomically.
fn create_cache_entry(name: &str, populate: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let cache = get_cache_directory()?;
    let entry = cache.join(name);
    if entry.is_dir() {
        return Ok(entry);
    }
    fs::create_dir_all(&cache).map_err(to_cache_error(&cache))?;
    let _lock = acquire_lock(&cache.join(format!("{name}.lock")))?;
    if entry.is_dir() {
        return Ok(entry);
    }
    // While the lock is held, a partial directory can only come from a killed install. That installer may still be
    // running, so each install gets a new name.
    let prefix = format!("{name}.partial");
    let siblings = fs::read_dir(&cache).map_err(to_cache_error(&cache))?.flatten();
    for stale in siblings.filter(|sibling| sibling.file_name().to_string_lossy().starts_with(&prefix)) {
        let _ = fs::remove_dir_all(stale.path());
    }
    let partial = tempfile::Builder::new().prefix(&prefix).tempdir_in(&cache).map_err(to_cache_error(&cache))?;
    populate(partial.path())?;
    fs::rename(partial.path(), &entry).map_err(to_cache_error(&entry))?;
    Ok(entry)
}

/// The operating system releases the lock when its process exits, even after SIGKILL.
fn acquire_lock(path: &Path) -> Result<File> {
    let file = File::create(path).map_err(to_cache_error(path))?;
    loop {
        check_interrupt()?;
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_POLL_INTERVAL),
            Err(TryLockError::Error(cause)) => return Err(to_cache_error(path)(cause)),
        }
    }
}

/// Returns the stable releases of the npm `package` in ascending order.
pub fn list_npm_releases(package: &str) -> Result<Vec<Release>> {
    let output = build_npm_command()?.args(["view", "--json", package, "versions"]).output();
    let output = output.map_err(|cause| ProcessError::Spawn { program: "npm".into(), cause: cause.into() })?;
    if !output.status.success() {
        let stderr = String::from_utf8_lossy(&output.stderr).trim().to_owned();
        return Err(InstallError::ReleaseListFailed { package: package.into(), stderr });
    }
    // npm prints a string instead of an array for a package with one version.
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    let versions = json.as_array().map_or(std::slice::from_ref(&json), Vec::as_slice);
    let mut releases: Vec<_> = versions.iter().filter_map(|version| version.as_str()?.parse().ok()).collect();
    releases.sort();
    if releases.is_empty() { Err(InstallError::NoRelease { package: package.into() }) } else { Ok(releases) }
}
