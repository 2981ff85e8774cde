//! From a scenario's entries to changes in a fixture.

use std::fmt::Write;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde_json::Value;
use skillsim_model::fs::{FileType, get_file_name};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

use super::{ValidationError, paths};
use crate::filesystem::{Change, MemoryFs, Node};
use crate::marker::compute_stable_hash;
use crate::scenario::{Entry, OrderedMap, Spec};
use crate::template::Template;

/// The most that a scenario's files may come to, counting each as at least a kilobyte.
const MAX_BYTES: usize = 256 << 20;

/// One revision of a file that has markers in it.
#[derive(Clone, Debug)]
pub struct MarkedFile {
    /// The number in its markers.
    pub marker: u32,
    pub path: AbsolutePathBuf,
    /// What expectations call it: its path without `/SKILL.md`, then `@2` for its second revision and so on.
    pub label: String,
    pub has_end: bool,
}

impl MarkedFile {
    /// The record of the file at `path`. The first revision is 1.
    pub fn new(path: &AbsolutePath, revision: usize, has_end: bool) -> Self {
        let mut label = paths::to_scenario_path(path.strip_suffix("/SKILL.md").unwrap_or(path));
        if revision > 1 {
            label = format!("{label}@{revision}");
        }
        let hash = compute_stable_hash(label.as_bytes());
        Self { marker: (hash ^ (hash >> 32)) as u32, path: path.to_owned(), label, has_end }
    }
}

pub(super) struct Builder {
    /// The filesystem so far, without file contents, for checking the ancestors of a path.
    layout: MemoryFs,
    changes: Vec<Change>,
    revisions: FxHashMap<AbsolutePathBuf, usize>,
    total_bytes: usize,
    pub files: Vec<MarkedFile>,
}

impl Builder {
    pub fn new(ignore_case: bool) -> Self {
        let layout = MemoryFs::new(ignore_case);
        Self { layout, changes: Vec::new(), revisions: FxHashMap::default(), total_bytes: 0, files: Vec::new() }
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    pub fn get_kind(&self, path: &AbsolutePath) -> Option<FileType> {
        self.layout.get_file_type(path)
    }

    /// Adds a copy of real files. Each of `files` is the first revision at its path.
    pub fn add_copy(&mut self, changes: Vec<Change>, files: Vec<MarkedFile>) -> Result<(), ValidationError> {
        self.revisions.extend(files.iter().map(|file| (file.path.clone(), 1)));
        self.files.extend(files);
        changes.into_iter().try_for_each(|Change { path, node }| self.push(&path, node))
    }

    /// Deletes the copied files that `entries` replace, so that a replacement is a first revision too.
    pub fn delete_replaced(&mut self, entries: &OrderedMap<Entry>) {
        let is_directory = |entry: &Entry| *entry == "folder".into() || *entry == "repository".into();
        let keys = entries.0.iter().filter(|(_, entry)| !is_directory(entry));
        // `add_entries` reports an invalid key.
        let written = keys.flat_map(|(key, _)| paths::expand_range(key).unwrap_or_default());
        for path in written.filter_map(|written| paths::resolve_scenario_path(&written).ok()) {
            if self.layout.get_entry_kind(&path).is_some() && self.push(&path, Node::Deleted).is_ok() {
                self.revisions.retain(|file, _| !file.is_within(&path));
            }
        }
    }

    pub fn add_entries(&mut self, entries: &OrderedMap<Entry>) -> Result<(), ValidationError> {
        for (key, entry) in &entries.0 {
            for written in paths::expand_range(key)? {
                let result = paths::resolve_scenario_path(&written).and_then(|path| self.add_entry(&path, entry));
                result.map_err(|error| ValidationError::InEntry { key: key.clone(), source: error.into() })?;
            }
        }
        Ok(())
    }

    fn add_entry(&mut self, path: &AbsolutePath, entry: &Entry) -> Result<(), ValidationError> {
        match entry {
            Entry::Text(text) => match text.as_str() {
                "skill" | "command" | "agent" => self.add_skill(path, &Spec::default()),
                "instructions" => self.add_file(path, "{{note}}\n"),
                "folder" => self.add_directory(path),
                "repository" => self.add_repository(path),
                "gone" => self.push(path, Node::Deleted),
                text => self.add_file(path, text),
            },
            Entry::List(lines) => self.add_file(path, &(lines.join("\n") + "\n")),
            Entry::Map(spec) => self.add_spec(path, spec),
        }
    }

    fn add_spec(&mut self, path: &AbsolutePath, spec: &Spec) -> Result<(), ValidationError> {
        let is_skill = spec.skill.is_some() || spec.frontmatter.is_some() || spec.body.is_some();
        match (is_skill, &spec.text, &spec.json, &spec.symlink, &spec.worktree) {
            (true, None, None, None, None) if spec.skill.is_none() || spec.frontmatter.is_none() => {
                self.add_skill(path, spec)
            }
            (false, Some(text), None, None, None) => self.add_file(path, text),
            (false, None, Some(json), None, None) => self.add_file(path, &json.to_string()),
            (false, None, None, Some(target), None) => {
                let target = paths::resolve_path_from(path.parent().unwrap_or(AbsolutePath::root()), target)?;
                self.push(path, Node::Symlink(target))
            }
            (false, None, None, None, Some(main)) => self.add_worktree(path, &paths::resolve_scenario_path(main)?),
            _ => Err(ValidationError::ConflictingEntryKeys),
        }
    }

    fn add_skill(&mut self, path: &AbsolutePath, spec: &Spec) -> Result<(), ValidationError> {
        let is_file = path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("md"));
        let file = if is_file { path.to_owned() } else { path.join("SKILL.md") };
        let front = match &spec.frontmatter {
            Some(front) => format!("{}\n", front.trim_end_matches('\n')),
            None => format_frontmatter(&file, spec.skill.as_ref()),
        };
        let body = spec.body.as_ref().map_or(String::new(), |body| format!("\n{body}"));
        self.add_file(&file, &format!("---\n{front}---\n{{{{body}}}}{body}\n"))
    }

    fn add_file(&mut self, path: &AbsolutePath, text: &str) -> Result<(), ValidationError> {
        let mut marker = 0;
        if ["{{about}}", "{{body}}", "{{note}}"].iter().any(|placeholder| text.contains(placeholder)) {
            let revision = self.revisions.entry(path.to_owned()).and_modify(|count| *count += 1).or_insert(1);
            let file = MarkedFile::new(path, *revision, text.contains("{{end}}"));
            marker = file.marker;
            self.files.push(file);
        }
        let template = Template::parse(text, marker)?;
        self.push(path, Node::File(template))
    }

    pub fn add_directory(&mut self, path: &AbsolutePath) -> Result<(), ValidationError> {
        self.push(path, Node::Directory)
    }

    /// Creates the directory `path` unless it resolves to one already.
    pub fn ensure_directory(&mut self, path: &AbsolutePath) -> Result<(), ValidationError> {
        match self.layout.get_entry_kind(path) {
            None if self.get_kind(path).is_none() => self.add_directory(path),
            _ => self.require_directory(path),
        }
    }

    pub fn require_directory(&self, path: &AbsolutePath) -> Result<(), ValidationError> {
        let is_directory = self.get_kind(path) == Some(FileType::Directory);
        is_directory.then_some(()).ok_or_else(|| ValidationError::NotADirectory(paths::to_scenario_path(path)))
    }

    pub fn add_repository(&mut self, path: &AbsolutePath) -> Result<(), ValidationError> {
        let changes = Change::create_git_directory(&path.join(".git"));
        changes.into_iter().try_for_each(|Change { path, node }| self.push(&path, node))
    }

    fn add_worktree(&mut self, path: &AbsolutePath, main: &AbsolutePath) -> Result<(), ValidationError> {
        let record = main.join(&format!(".git/worktrees/{}", path.file_name()));
        self.add_file(&path.join(".git"), &format!("gitdir: {{{{root}}}}{record}\n"))?;
        self.add_file(&record.join("HEAD"), "ref: refs/heads/other\n")?;
        self.add_file(&record.join("commondir"), "../..\n")?;
        self.add_file(&record.join("gitdir"), &format!("{{{{root}}}}{path}/.git\n"))
    }

    /// Nothing is written through a symlink, so a symlink's relative form always starts where its path says.
    fn push(&mut self, path: &AbsolutePath, node: Node) -> Result<(), ValidationError> {
        match path.ancestors().skip(1).find_map(|ancestor| Some((ancestor, self.layout.get_entry_kind(ancestor)?))) {
            Some((_, FileType::Directory)) => {}
            Some((ancestor, _)) => {
                let [path, ancestor] = [path, ancestor].map(|path| paths::to_scenario_path(path));
                return Err(ValidationError::ParentNotADirectory { path, ancestor });
            }
            None if node == Node::Directory => return Ok(()),
            None => return Err(ValidationError::RootReplaced),
        }
        let change = Change { path: path.to_owned(), node };
        match &change.node {
            Node::File(template) => {
                self.total_bytes += template.size();
                self.layout.write_file(path, Arc::<[u8]>::default());
            }
            _ => self.layout.apply_changes(std::slice::from_ref(&change)),
        }
        self.total_bytes += 1 << 10;
        if self.total_bytes > MAX_BYTES {
            return Err(ValidationError::TreeTooLarge {
                path: paths::to_scenario_path(path),
                max_mebibytes: MAX_BYTES >> 20,
            });
        }
        self.changes.push(change);
        Ok(())
    }
}

/// A name, for the files whose clients want one, and a marked description, unless `keys` says otherwise.
fn format_frontmatter(file: &AbsolutePath, keys: Option<&OrderedMap<Value>>) -> String {
    let name = match file.strip_suffix("/SKILL.md") {
        Some(directory) => Some(get_file_name(directory)),
        None => file.file_name().strip_suffix(".md").filter(|_| file.contains("/agents/")),
    };
    let mut all = OrderedMap(vec![("name".to_owned(), name.into()), ("description".to_owned(), "{{about}}".into())]);
    for (key, value) in keys.iter().flat_map(|keys| &keys.0) {
        all.insert(key, Value::clone(value));
    }
    let mut lines = String::new();
    for (key, value) in &all.0 {
        let _ = match value {
            Value::Null => continue,
            Value::String(text) if is_plain_scalar(text) => writeln!(lines, "{key}: {text}"),
            json => writeln!(lines, "{key}: {json}"),
        };
    }
    lines
}

/// Whether YAML is sure to read `text`, unquoted, as itself.
fn is_plain_scalar(text: &str) -> bool {
    let is_word = text.starts_with(|first: char| first.is_ascii_lowercase())
        && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-');
    text == "{{about}}" || is_word && !["true", "false", "null", "yes", "no", "on", "off", "y", "n"].contains(&text)
}
