//! A repository, a home directory and a system root that are private to one test.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const SKILLSIM: &str = env!("CARGO_BIN_EXE_skillsim");

pub struct Tree {
    pub root: PathBuf,
    _directory: TempDir,
}

pub struct CommandOutput {
    pub exit_code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Tree {
    pub fn new() -> Self {
        let directory = tempfile::Builder::new().prefix("tree").tempdir().unwrap();
        let tree = Self { root: directory.path().canonicalize().unwrap(), _directory: directory };
        for directory in [".git", "~/.", "../system"] {
            std::fs::create_dir_all(tree.resolve_path(directory).components().collect::<PathBuf>()).unwrap();
        }
        tree
    }

    /// `path` is relative to the repository, or to the home directory if it starts with `~/`.
    pub fn resolve_path(&self, path: impl AsRef<Path>) -> PathBuf {
        let path = path.as_ref();
        path.strip_prefix("~")
            .map_or_else(|_| self.root.join("repo").join(path), |rest| self.root.join("home").join(rest))
    }

    /// Creates the parent directories of `path`, and returns it resolved.
    pub fn create_parents(&self, path: impl AsRef<Path>) -> PathBuf {
        let path = self.resolve_path(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    pub fn write_file(&self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.create_parents(path), contents).unwrap();
        self
    }

    pub fn write_skill(&self, directory: &str) -> &Self {
        self.write_skill_with(directory, "description: Private words about the work")
    }

    /// Writes a skill that is named after `directory`, with `lines` in its frontmatter from line 3. Its body has
    /// a checksum of `directory`, so that two skills with one name are not identical copies.
    pub fn write_skill_with(&self, directory: &str, lines: &str) -> &Self {
        let name = directory.rsplit('/').next().unwrap();
        let checksum: u64 = directory.bytes().map(u64::from).sum();
        self.write_file(
            format!("{directory}/SKILL.md"),
            format!("---\nname: {name}\n{lines}\n---\n{checksum}. Private steps.\n"),
        )
    }

    /// Writes `count` skills from `s000`, each with a description of `length` characters.
    pub fn write_skills(&self, root: &str, count: usize, length: usize) -> &Self {
        let lines = format!("description: {}", "w".repeat(length));
        (0..count).fold(self, |tree, number| tree.write_skill_with(&format!("{root}/s{number:03}"), &lines))
    }

    pub fn create_symlink(&self, path: &str, target: impl AsRef<Path>) -> &Self {
        std::os::unix::fs::symlink(target, self.create_parents(path)).unwrap();
        self
    }

    /// `program`, with `arguments` and this tree's home and system root, in the repository.
    pub fn build_command(&self, mut program: Command, arguments: &str) -> Command {
        program.args(arguments.split(' ')).current_dir(self.resolve_path("")).env_clear();
        if !arguments.starts_with("conform") {
            program.arg("--home").arg(self.root.join("home")).arg("--system-root").arg(self.root.join("system"));
        }
        program
    }

    pub fn run(&self, arguments: &str) -> CommandOutput {
        CommandOutput::from_command(self.build_command(Command::new(SKILLSIM), arguments))
    }

    pub fn run_json(&self, arguments: &str) -> Value {
        self.run(&format!("{arguments} --format json")).parse_json()
    }

    /// The problems of a scan, each as its kind, its file and its clients.
    pub fn scan_problems(&self, flags: &str) -> Vec<String> {
        let (report, repository) = (self.run_json(format!("scan {flags}").trim()), self.root.display().to_string());
        let line = |problem: &Value| {
            let file = problem["path"].as_str().unwrap().replace(&repository, "").replace("/SKILL.md", "");
            format!(
                "{} {file} {}",
                problem["kind"].as_str().unwrap(),
                collect_strings(&problem["clients"], "").join(",")
            )
        };
        report["problems"].as_array().unwrap().iter().map(line).collect()
    }
}

/// The string at the JSON `pointer` in each item of `list` that has one.
pub fn collect_strings<'v>(list: &'v Value, pointer: &str) -> Vec<&'v str> {
    list.as_array().unwrap().iter().filter_map(|item| item.pointer(pointer)?.as_str()).collect()
}

impl CommandOutput {
    pub fn from_command(mut command: Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self {
            exit_code: output.status.code().unwrap_or_else(|| panic!("killed by a signal: {stderr}")),
            stdout,
            stderr,
        }
    }

    pub fn parse_json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }

    /// Compares with white space collapsed, so that line wrapping does not matter.
    #[track_caller]
    pub fn assert_output(&self, expected_exit_code: i32, substrings: &[&str]) -> &Self {
        let missing: Vec<_> = substrings.iter().filter(|substring| !self.contains(substring)).collect();
        assert!(
            missing.is_empty() && self.exit_code == expected_exit_code,
            "{missing:?}, {}:\n{}{}",
            self.exit_code,
            self.stdout,
            self.stderr
        );
        self
    }

    pub fn assert_output_lacks(&self, substrings: &[&str]) -> &Self {
        let present: Vec<_> = substrings.iter().filter(|substring| self.contains(substring)).collect();
        assert!(present.is_empty(), "{present:?}:\n{}{}", self.stdout, self.stderr);
        self
    }

    fn contains(&self, substring: &str) -> bool {
        self.stdout
            .split_whitespace()
            .chain(self.stderr.split_whitespace())
            .collect::<Vec<_>>()
            .join(" ")
            .contains(substring)
    }
}
