//! Which directories the user has trusted.

use super::files::Source;
use super::{Settings, list_entries};
use crate::clients::claude_code::prelude::*;
use crate::discovery::git;

rules! {
    TRUST_RECORDED = Documented("trust-recorded", page!("permissions#project-allow-rules-and-workspace-trust"),
        "`hasTrustDialogAccepted` in `.claude.json` records whether a project is trusted. Its key is the repository \
         root, or the directory itself outside a repository.");
}

impl Settings {
    /// `state` is `.claude.json`.
    pub(super) fn merge_trust(&mut self, context: ClaudeContext, state: &Source) {
        for (path, project) in list_entries(state.get(context, TRUST_RECORDED, "projects")) {
            if let Some(is_trusted) = project["hasTrustDialogAccepted"].as_bool() {
                let key_path = ["projects", path, "hasTrustDialogAccepted"];
                self.recorded_trust.insert(path.clone(), state.create_setting(&key_path, is_trusted, TRUST_RECORDED));
            }
        }
        // A terminal session starts only after the user accepts the dialog.
        if !context.options.terminal
            && self.distrust.is_none()
            && let Some(record) = self.recorded_trust.get(get_trust_key(context, context.cwd()).as_str())
            && !record.value
        {
            self.distrust = Some(record.location.clone());
            self.rules += TRUST_RECORDED;
        }
    }

    /// Trust covers a whole repository, but no repository nested in it. Outside one, it does not cover subdirectories.
    pub(super) fn is_trusted(&self, context: ClaudeContext, directory: &AbsolutePath) -> bool {
        let working_directories = [context.cwd(), context.start_directory()];
        let mut trusted = context.base.options.trusted.iter().filter_map(|path| AbsolutePath::parse(path));
        let is_trusted_at_launch = match git::find_repository_root(context.fs, directory) {
            Some(root) => {
                working_directories.iter().any(|path| git::find_repository_root(context.fs, path) == Some(root))
                    || trusted.any(|path| path.is_within(root))
            }
            None => trusted.chain(working_directories).any(|path| path.is_within(directory)),
        };
        is_trusted_at_launch
            || self.recorded_trust.get(get_trust_key(context, directory).as_str()).is_some_and(|record| record.value)
    }
}

fn get_trust_key(context: ClaudeContext, directory: &AbsolutePath) -> AbsolutePathBuf {
    let root = git::find_repository_root(context.fs, directory).unwrap_or(directory);
    git::find_main_checkout(context.fs, root).unwrap_or_else(|| root.to_owned())
}

impl ClaudeContext<'_> {
    /// Whether the user has not trusted the session's own project.
    pub fn is_untrusted(self) -> bool {
        self.settings().distrust.is_some()
    }

    /// Whether `directory` is in an untrusted repository other than the session's, such as a submodule.
    pub fn is_foreign(self, directory: &AbsolutePath) -> bool {
        git::find_repository_root(self.fs, directory).is_some() && !self.settings().is_trusted(self, directory)
    }
}
