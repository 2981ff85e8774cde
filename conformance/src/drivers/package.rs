//! Where a driver's client comes from, and which of its releases can be installed.

use std::path::{Path, PathBuf};

use skillsim_model::Release;

use super::generic::definition::DriverDefinition;
use super::generic::render_text;
use super::{DriverError, Result};
use crate::install::{self, InstallError, PypiPackage};

/// How many of the newest npm releases `install_latest_release` tries.
const MAX_RELEASE_ATTEMPTS: usize = 5;

pub struct ClientPackage<'a> {
    pub source: PackageSource<'a>,
    /// Relative to the directory that `install` returns.
    pub executable: PathBuf,
}

pub enum PackageSource<'a> {
    Npm(String),
    Pypi(PypiPackage<'a>),
    Directory(&'a Path),
}

/// The result of resolving `@latest`.
#[derive(Debug)]
pub struct LatestRelease {
    pub release: Release,
    /// Newer releases that the registry lists and that could not be installed, each with its error.
    pub skipped: Vec<(Release, DriverError)>,
}

impl DriverDefinition {
    pub fn get_package(&self) -> ClientPackage<'_> {
        let (package, platform) = (&self.package, install::get_npm_platform());
        let bindings = [("platform", &*platform)];
        let source = match (&package.npm, &package.pypi) {
            (Some(name), _) => PackageSource::Npm(render_text(name, &bindings)),
            (_, Some(name)) => PackageSource::Pypi(PypiPackage {
                name,
                python_version: package.python.as_deref().unwrap_or("3"),
                extra_requirements: &package.with,
                omitted_dependencies: &package.without,
            }),
            _ => PackageSource::Directory(package.directory.as_deref().unwrap_or(Path::new(""))),
        };
        ClientPackage { source, executable: render_text(&self.executable, &bindings).into() }
    }
}

impl ClientPackage<'_> {
    /// Returns the directory that contains `executable` at `release`. Calls `on_install` before it downloads.
    pub fn install_release(&self, release: Release, on_install: impl FnOnce(&str)) -> Result<PathBuf> {
        let directory = match &self.source {
            PackageSource::Npm(name) => install::install_npm_package(name, release, on_install)?,
            PackageSource::Pypi(package) => package.install(release, on_install)?,
            PackageSource::Directory(path) => path.canonicalize().map_err(DriverError::from_io("use", path))?,
        };
        if !directory.join(&self.executable).is_file() {
            return Err(DriverError::ExecutableNotInPackage { directory, executable: self.executable.clone() });
        }
        Ok(directory)
    }

    /// Returns the stable releases in ascending order. For PyPI that is only the newest.
    pub fn list_releases(&self) -> Result<Vec<Release>> {
        match &self.source {
            PackageSource::Npm(name) => Ok(install::list_npm_releases(name)?),
            PackageSource::Pypi(package) => Ok(vec![package.find_latest_release()?]),
            PackageSource::Directory(path) => Err(DriverError::NoReleases { directory: path.into() }),
        }
    }

    /// Installs the newest stable release that can be installed. A registry may list a release before it serves the
    /// package with this platform's executable, so the version list alone does not decide.
    pub fn install_latest_release(&self, on_install: impl Fn(&str)) -> Result<LatestRelease> {
        find_latest_installable(&self.list_releases()?, |release| self.install_release(release, &on_install).map(drop))
    }
}

/// Calls `install` on `releases` from the last backwards. If none can be installed, returns the newest one's error.
fn find_latest_installable(releases: &[Release], install: impl Fn(Release) -> Result<()>) -> Result<LatestRelease> {
    let mut skipped = Vec::new();
    for &release in releases.iter().rev().take(MAX_RELEASE_ATTEMPTS) {
        match install(release) {
            Ok(()) => return Ok(LatestRelease { release, skipped }),
            Err(
                error @ (DriverError::ExecutableNotInPackage { .. }
                | DriverError::Install(InstallError::InstallFailed { .. })),
            ) => skipped.push((release, error)),
            Err(error) => return Err(error),
        }
    }
    Err(skipped.into_iter().next().expect("`list_releases` returns at least one release").1)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RELEASES: [Release; 3] = [Release(1, 0, 0), Release(1, 1, 0), Release(1, 2, 0)];

    #[test]
    fn release_without_the_executable_is_skipped_and_reported() {
        let missing = || DriverError::ExecutableNotInPackage { directory: "d".into(), executable: "e".into() };
        let latest =
            find_latest_installable(&RELEASES, |release| (release < RELEASES[2]).then_some(()).ok_or_else(missing));
        let LatestRelease { release, skipped } = latest.unwrap();
        assert_eq!((release, skipped.len(), skipped[0].0), (RELEASES[1], 1, RELEASES[2]));
    }

    #[test]
    fn local_error_does_not_select_an_older_release() {
        let install = |release| (release < RELEASES[2]).then_some(()).ok_or(InstallError::NpmMissing.into());
        let latest = find_latest_installable(&RELEASES, install);
        assert!(matches!(latest, Err(DriverError::Install(InstallError::NpmMissing))));
    }
}
