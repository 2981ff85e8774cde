//! Walking a host directory tree to produce a [`Layout`].

use skillsim_diagnostics::layout::{Layout, list_root_directory_names};
use skillsim_model::types::{Limit, SKILL_FILE, SkipReason};
use skillsim_model::{AbsolutePath, ClientModel};

use crate::walk::{self, IgnorePolicy, WalkOptions};

/// `names` is [`skillsim_diagnostics::layout::list_client_directory_names`]. In a directory with no subdirectories,
/// only the names from which `models` load skills are looked for.
pub fn scan_layout(root: &AbsolutePath, names: &[&str], models: &[ClientModel], ignored: IgnorePolicy) -> Layout {
    let linked_names = &[list_root_directory_names(models), vec![SKILL_FILE]].concat();
    let result = walk::walk(WalkOptions { root, names, linked_names, ignored });
    let unreadable = result.unreadable.into_iter().map(|path| (path, SkipReason::Unreadable));
    let not_utf8 = result.not_utf8.into_iter().map(|path| (path, SkipReason::NotAnalyzed(Limit::PathEncoding)));
    let mut skill_files = [result.skill_files, result.inner_skill_files].concat();
    skill_files.sort_unstable();
    Layout {
        root: root.to_owned(),
        package_directories: result.matching_directories,
        skill_files,
        skipped_directories: unreadable.chain(not_utf8).collect(),
    }
}
