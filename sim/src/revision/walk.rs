//! Finding the directories of a snapshot that contain given names, without keeping the other nodes in memory.

use std::sync::{Mutex, MutexGuard, PoisonError};

use gix::ObjectId;
use gix::bstr::ByteSlice;
use gix::objs::tree::EntryKind;
use rustc_hash::FxHashSet;
use skillsim_model::fs::FileType;
use skillsim_model::types::SKILL_FILE;
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

use super::node::{Node, Source, is_valid_name};
use super::{Resolved, Snapshot};
use crate::filesystem::HostFs;
use crate::walk::{self, IgnorePolicy, WalkOptions, WalkResult};

/// Collects the results of walking one or more snapshots. A tree that several have at one path is read once.
pub(super) struct Walker<'a> {
    names: &'a [&'a str],
    /// As in [`WalkOptions`].
    linked_names: &'a [&'a str],
    state: Mutex<WalkState>,
}

#[derive(Default)]
struct WalkState {
    result: WalkResult,
    visited_trees: FxHashSet<(AbsolutePathBuf, ObjectId)>,
    unread_submodules: Vec<(AbsolutePathBuf, ObjectId)>,
}

impl<'a> Walker<'a> {
    pub fn new(names: &'a [&'a str], linked_names: &'a [&'a str]) -> Self {
        Self { names, linked_names, state: Mutex::default() }
    }

    fn lock_state(&self) -> MutexGuard<'_, WalkState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The paths that were found, and the path and commit of each submodule whose objects are not available.
    pub fn into_results(self) -> (WalkResult, Vec<(AbsolutePathBuf, ObjectId)>) {
        let WalkState { mut result, unread_submodules, .. } = self.state.into_inner().expect("no walker panicked");
        for paths in [&mut result.matching_directories, &mut result.skill_files, &mut result.inner_skill_files] {
            paths.sort_unstable();
            paths.dedup();
        }
        (result, unread_submodules)
    }

    pub fn walk_snapshot(&self, snapshot: &Snapshot, top: &AbsolutePath) {
        let Ok(Resolved { node: Some(node), canonical_path, .. }) = snapshot.resolve_path(top) else { return };
        if matches!(node.source, Source::DiskDirectory { ignores: Some(_) }) && !node.store.is_sparse {
            return self.walk_disk(snapshot, &canonical_path);
        }
        rayon::scope(|scope| self.visit_node(scope, snapshot, node, canonical_path));
    }

    fn walk_disk(&self, snapshot: &Snapshot, top: &AbsolutePath) {
        let ignored = IgnorePolicy::LeaveOut(&snapshot.git_user);
        let found = walk::walk(WalkOptions { root: top, names: self.names, linked_names: self.linked_names, ignored });
        let mut state = self.lock_state();
        state.result.matching_directories.extend(found.matching_directories);
        state.result.skill_files.extend(found.skill_files);
        state.result.inner_skill_files.extend(found.inner_skill_files);
        drop(state);
        // An ignored directory exists in the snapshot if it has tracked files.
        for directory in found.ignored {
            if let Ok(Resolved { node: Some(node), .. }) = snapshot.resolve_path(&directory) {
                rayon::scope(|scope| self.visit_node(scope, snapshot, node, directory));
            }
        }
    }

    fn visit_node<'s>(&'s self, scope: &rayon::Scope<'s>, snapshot: &'s Snapshot, node: &Node, path: AbsolutePathBuf) {
        let id = match node.source {
            Source::Tree(id) => id,
            Source::AbsentSubmodule(id) => return self.lock_state().unread_submodules.push((path, id)),
            Source::DiskDirectory { .. } => {
                for (name, child) in snapshot.list_children(node, &path) {
                    self.record_entry(&path, name.as_bytes());
                    if child.get_file_type() == FileType::Directory {
                        self.visit_node(scope, snapshot, child, path.join(name));
                    }
                }
                return;
            }
            _ => return,
        };
        if !self.lock_state().visited_trees.insert((path.clone(), id)) {
            return;
        }
        let visit_child = |child_path: AbsolutePathBuf, kind, id| {
            if let Some(child) = snapshot.record_error(Node::from_object(&node.store, &child_path, kind, id)) {
                scope.spawn(move |scope| self.visit_node(scope, snapshot, &child, child_path));
            }
        };
        // Scanning the index's paths is several times faster than inflating each tree.
        if let Some(entries) = node.store.list_indexed_tree(&path, id) {
            let mut previous_directory: &[u8] = &[];
            for (relative_path, kind, id) in entries {
                let name_start = relative_path.rfind_byte(b'/').map_or(0, |index| index + 1);
                let is_sibling = relative_path[..name_start] == *previous_directory;
                previous_directory = &relative_path[..name_start];
                self.record_components(&path, relative_path, if is_sibling { name_start } else { 0 });
                if matches!(kind, EntryKind::Tree | EntryKind::Commit) {
                    visit_child(path.join(relative_path.to_str_lossy().trim_end_matches('/')), kind, id);
                }
            }
            return;
        }
        let visited = node.store.visit_tree(&path, id, |name, kind, id| {
            self.record_entry(&path, name);
            if matches!(kind, EntryKind::Tree | EntryKind::Commit) && is_valid_name(&name.to_string()) {
                visit_child(path.join(&name.to_string()), kind, id);
            }
        });
        if visited.is_err() && path == node.store.root && path != snapshot.root() {
            self.lock_state().unread_submodules.push((path, id));
        } else {
            snapshot.record_error(visited);
        }
    }

    /// Records each component of `relative_path` from byte `start` on that is a target, as an entry of its directory.
    fn record_components(&self, directory: &AbsolutePath, relative_path: &[u8], mut start: usize) {
        for name in relative_path[start..].split(|byte| *byte == b'/') {
            if self.names.iter().chain(&[SKILL_FILE]).any(|target| target.as_bytes() == name) {
                match relative_path[..start].strip_suffix(b"/") {
                    Some(parent) => self.record_entry(&directory.join(&parent.to_str_lossy()), name),
                    None => self.record_entry(directory, name),
                }
            }
            start += name.len() + 1;
        }
    }

    fn record_entry(&self, directory: &AbsolutePath, name: &[u8]) {
        if name == SKILL_FILE.as_bytes() {
            let is_inner = directory.split('/').any(|component| self.names.contains(&component));
            let result = &mut self.lock_state().result;
            if is_inner { &mut result.inner_skill_files } else { &mut result.skill_files }
                .push(directory.join(SKILL_FILE));
        } else if self.names.iter().any(|target| target.as_bytes() == name) {
            self.lock_state().result.matching_directories.push(directory.to_owned());
        }
    }
}

impl HostFs for Snapshot {
    fn get_entry_type(&self, path: &AbsolutePath) -> Option<FileType> {
        match self.resolve_path(path) {
            Ok(resolved) if resolved.is_symlink => Some(FileType::Symlink),
            Ok(_) => self.get_file_type(path),
            Err(_) => {
                let entries = self.list_directory(path.parent()?).ok()?;
                entries.into_iter().find(|entry| entry.name == path.file_name()).map(|entry| entry.file_type)
            }
        }
    }

    fn find_names(&self, top: &AbsolutePath, names: &[&str]) -> WalkResult {
        let linked_names = [names, &[SKILL_FILE]].concat();
        let walker = Walker::new(names, &linked_names);
        walker.walk_snapshot(self, top);
        walker.into_results().0
    }
}
