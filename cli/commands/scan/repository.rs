//! Restricts a scan to the repository, for the files that a team shares: baselines and SARIF.

use skillsim_diagnostics::analysis::ABSENT_DIRECTORY;
use skillsim_diagnostics::layout::find_project_root;
use skillsim_diagnostics::message::Message;
use skillsim_model::{AbsolutePath, FileSystem, SessionEnvironment};
use skillsim_sim::filesystem::OsFs;

use super::report::Report;

pub fn get_repository_root(environment: &SessionEnvironment) -> &AbsolutePath {
    find_project_root(&OsFs, environment.start_directory())
}

/// Returns `environment` without personal or managed files, which would otherwise cause or hide problems.
pub fn isolate_environment(environment: &SessionEnvironment) -> SessionEnvironment {
    SessionEnvironment { home: ABSENT_DIRECTORY.into(), system_root: ABSENT_DIRECTORY.into(), ..environment.clone() }
}

/// Drops the problems of files outside the repository, which a symlink or an ancestor directory can supply, and makes
/// the paths in the remaining messages relative.
pub fn restrict_to_repository(report: &mut Report) {
    let root = get_repository_root(report.environment);
    report.problems.retain(|problem| {
        let canonical_path = problem.path.ancestors().find_map(|path| OsFs.canonicalize(path));
        problem.path.is_below(root) && canonical_path.is_some_and(|path| path.is_within(root))
    });
    // A message that has a path outside the repository is dropped.
    let to_relative_message = |message: &Message| {
        let is_inside = message.list_paths().all(|path| path.is_within(root));
        is_inside.then(|| Message::from(message.render_text(|path| path.relative_to(root))))
    };
    for problem in &mut report.problems {
        // A baseline stores the message of an upload problem, which has no path and so stays as it is.
        problem.message = to_relative_message(&problem.message).unwrap_or_else(|| problem.kind.description().into());
        problem.suggested_fix = problem.suggested_fix.as_ref().and_then(to_relative_message);
    }
}
