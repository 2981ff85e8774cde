//! A session that reads only the start of each file knows as much as one that reads all.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use skillsim_model::fs::{DirEntry, FileContents, FileType, FsError};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem, Session, SessionEnvironment};
use skillsim_sim::filesystem::MemoryFs;

use crate::inspect_session;

fn create_environment() -> SessionEnvironment {
    SessionEnvironment { cwd: "/repo".into(), home: "/home".into(), system_root: "/".into(), now: 0 }
}

#[test]
fn partial_read_gives_same_description_as_full_read() {
    let long = "w".repeat(40_000);
    let texts = [
        format!("---\nname: a\nnotes: {long}\ndescription: Late\n---\nSteps.\n"),
        format!("---\nname: a\n---\nFirst {long} last.\nMore.\n"),
        format!("---\nname: a\n---\nFirst.\n{}Second.\nThird.\nFourth.\n", "\n".repeat(40_000)),
        format!("First.\n{long}\nThird.\n"),
        format!("---\nname: a\ndescription: Early\n---\nSteps.\n{long}\n"),
    ];
    for (client, root) in [("claude-code", ".claude"), ("copilot", ".github"), ("gemini", ".gemini")] {
        for text in &texts {
            inspect_session(client, &format!("tree: {{{root}/skills/a/SKILL.md: {text:?}}}"), |model, runner, _| {
                let described = |session: &Session| {
                    session
                        .list_skills()
                        .into_iter()
                        .map(|entry| entry.definition.frontmatter.description.clone())
                        .collect::<Vec<_>>()
                };
                let quick =
                    Session::start_without_bodies(model, &runner.filesystem, create_environment(), Default::default());
                assert!(described(&quick) == described(&runner.session), "{client}: {}", &text[..30]);
            });
        }
    }
}

/// Counts the bytes that are read.
struct CountingFileSystem<'w>(&'w MemoryFs, AtomicUsize);

impl FileSystem for CountingFileSystem<'_> {
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        self.0.get_file_type(path)
    }

    fn list_directory(&self, dir: &AbsolutePath) -> Result<Vec<DirEntry>, FsError> {
        self.0.list_directory(dir)
    }

    fn read_file(&self, path: &AbsolutePath, limit: usize) -> Result<FileContents, FsError> {
        let contents = self.0.read_file(path, limit)?;
        self.1.fetch_add(contents.bytes.len(), Relaxed);
        Ok(contents)
    }

    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        self.0.canonicalize(path)
    }
}

#[test]
fn long_body_is_not_read() {
    let long = "w".repeat(40_000);
    for text in [format!("---\nname: a\ndescription: A\n---\nSteps.\n{long}"), format!("First.\n{long}")] {
        inspect_session(
            "claude-code",
            &format!("tree: {{.claude/skills/a/SKILL.md: {text:?}}}"),
            |model, runner, _| {
                let counting_fs = CountingFileSystem(&runner.filesystem, AtomicUsize::new(0));
                Session::start_without_bodies(model, &counting_fs, create_environment(), Default::default());
                assert!(counting_fs.1.into_inner() < 5000);
            },
        );
    }
}
