//! Git in a test's tree, with no configuration from this machine.

use std::process::Command;

use crate::tree::Tree;

impl Tree {
    pub fn new_repository() -> Self {
        let tree = Self::new();
        tree.run_git("init --initial-branch main");
        tree
    }

    pub fn run_git(&self, arguments: &str) -> &Self {
        let mut git = Command::new("git");
        git.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("GIT_CONFIG_NOSYSTEM", "1");
        git.env("HOME", self.resolve_path("~/")).current_dir(self.resolve_path(""));
        for setting in ["user.name=test", "user.email=test@example.com", "protocol.file.allow=always", "gc.auto=0"] {
            git.args(["-c", setting]);
        }
        let output = git.args(arguments.split(' ')).output().unwrap();
        assert!(output.status.success(), "git {arguments}: {}", String::from_utf8_lossy(&output.stderr));
        self
    }

    pub fn commit_all(&self) -> &Self {
        self.run_git("add --all").run_git("commit --allow-empty --message change")
    }

    /// Removes a file, a symlink or a directory, if it exists.
    pub fn remove_path(&self, path: &str) -> &Self {
        let path = self.resolve_path(path);
        if path.symlink_metadata().is_ok() {
            std::fs::remove_file(&path).or_else(|_| std::fs::remove_dir_all(&path)).unwrap();
        }
        self
    }
}
