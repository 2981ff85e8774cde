//! Paths as scenarios write them.

use skillsim_model::{AbsolutePath, AbsolutePathBuf};

use super::ValidationError;
use crate::filesystem::{get_home, get_repository};

/// Where a sandbox mounts things of its own, which a fixture must neither hide nor reach.
const RESERVED_PATHS: [&str; 13] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/proc",
    "/dev",
    "/tmp",
    "/.skillsim",
    "/etc/passwd",
    "/etc/hosts",
    "/etc/ssl",
];
const MAX_NAME_BYTES: usize = 255;
const MAX_PATH_BYTES: usize = 2048;
pub(super) const MAX_COPY_COUNT: usize = 100_000;

/// A path of a scenario as an absolute path of its fixture.
pub fn resolve_scenario_path(written: &str) -> Result<AbsolutePathBuf, ValidationError> {
    resolve_path_from(get_repository(), written)
}

/// Resolves a scenario's path, starting at `base` if it is relative.
pub fn resolve_path_from(base: &AbsolutePath, written: &str) -> Result<AbsolutePathBuf, ValidationError> {
    let resolved = match written.strip_prefix('~').filter(|rest| rest.is_empty() || rest.starts_with('/')) {
        Some(rest) => get_home().resolve(rest.trim_start_matches('/')),
        None => base.resolve(written),
    };
    let resolved = resolved.ok_or_else(|| ValidationError::PathOutsideRoot(written.to_owned()))?;
    if let Some(reserved) = RESERVED_PATHS.iter().find(|reserved| resolved.is_within(AbsolutePath::new(reserved))) {
        return Err(ValidationError::ReservedPath { path: written.to_owned(), reserved });
    }
    if resolved.contains('\0')
        || resolved.len() > MAX_PATH_BYTES
        || resolved.split('/').any(|name| name.len() > MAX_NAME_BYTES)
    {
        return Err(ValidationError::InvalidPath(written.to_owned()));
    }
    Ok(resolved)
}

/// An absolute path of a fixture as a scenario would write it.
pub fn to_scenario_path(absolute: &str) -> String {
    let absolute = AbsolutePath::new(absolute);
    match (absolute.strip_directory(get_repository()), absolute.strip_directory(get_home())) {
        (Some(rest), _) if !rest.starts_with('~') => rest.to_owned(),
        (_, Some(rest)) => format!("~/{rest}"),
        _ => absolute.to_string(),
    }
}

/// The paths that a key stands for: `s{1..12}` gives `s01` to `s12`.
pub fn expand_range(key: &str) -> Result<Vec<String>, ValidationError> {
    let range = || {
        let (before, rest) = key.split_once('{')?;
        let (inside, after) = rest.split_once('}')?;
        let (first, last) = inside.split_once("..")?;
        Some((before, first.parse::<usize>().ok()?..=last.parse::<usize>().ok()?, last.len(), after))
    };
    let Some((before, numbers, width, after)) = range() else { return Ok(vec![key.to_owned()]) };
    if numbers.is_empty() || numbers.end() - numbers.start() >= MAX_COPY_COUNT {
        return Err(ValidationError::InvalidRange { key: key.to_owned(), max_copy_count: MAX_COPY_COUNT });
    }
    Ok(numbers.map(|number| format!("{before}{number:0width$}{after}")).collect())
}
