//! Host directories mounted read-only in a fixture filesystem, with changes kept in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use skillsim_model::fs::{DirEntry, FileContents, FileType, FsError};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

use super::{Change, FixtureContext, MAX_SYMLINK_DEPTH, Node, OsFs, get_home, get_repository};
use crate::mirror::PathMap;

/// The fixture directory under which the target of a symlink is found if [`PathMap`] has no path for it.
const HOST_MOUNT: &str = "/outside/host";

#[derive(Clone, Debug)]
enum Layered {
    /// A directory in the upper layer. If `is_opaque`, the host's entries at its path are hidden.
    Directory {
        is_opaque: bool,
    },
    /// Contents, and a modification time that is later than any on the host.
    File(Arc<[u8]>, u64),
    Symlink(AbsolutePathBuf),
    Deleted,
    /// A host path that is not a symlink. Never stored in the upper layer.
    Host(AbsolutePathBuf, FileType),
}

/// The upper layer has a scenario's changes. The lower layer is the host filesystem, which is never written.
#[derive(Clone, Debug)]
pub struct OverlayFs<'m> {
    paths: &'m PathMap,
    upper: BTreeMap<AbsolutePathBuf, Layered>,
    ignores_case: bool,
    next_modified_time: u64,
}

impl<'m> OverlayFs<'m> {
    pub fn new(paths: &'m PathMap, ignores_case: bool) -> Self {
        let upper = BTreeMap::from([(AbsolutePathBuf::default(), Layered::Directory { is_opaque: false })]);
        Self { paths, upper, ignores_case, next_modified_time: u64::MAX / 2 }
    }

    pub fn apply_changes(&mut self, changes: &[Change]) {
        for Change { path, node } in changes {
            self.next_modified_time += 1;
            match node {
                Node::Directory => self.create_directory(path),
                Node::File(template) => self.replace_entry(
                    path,
                    Layered::File(template.render_bytes(&FixtureContext::FIXED).into(), self.next_modified_time),
                ),
                Node::Symlink(target) => self.replace_entry(path, Layered::Symlink(target.clone())),
                Node::Deleted if self.get_entry(path).is_none() => {}
                Node::Deleted => self.replace_entry(path, Layered::Deleted),
            }
        }
    }

    fn create_directory(&mut self, directory: &AbsolutePath) {
        match self.get_entry(directory) {
            Some(Layered::Directory { .. } | Layered::Host(_, FileType::Directory)) => {
                directory.parent().into_iter().for_each(|parent| self.create_directory(parent));
                self.upper.entry(directory.to_owned()).or_insert(Layered::Directory { is_opaque: false });
            }
            _ => self.replace_entry(directory, Layered::Directory { is_opaque: true }),
        }
    }

    fn replace_entry(&mut self, entry_path: &AbsolutePath, entry: Layered) {
        let Some(parent) = entry_path.parent() else { return };
        self.create_directory(parent);
        // '0' is the character after '/', so the range is exactly the descendants.
        self.upper
            .extract_if(entry_path.join("")..AbsolutePath::new(&format!("{entry_path}0")).to_owned(), |_, _| true)
            .for_each(drop);
        self.upper.insert(entry_path.to_owned(), entry);
    }

    /// The host path that is visible at `fixture_path`, unless the upper layer hides it.
    fn get_lower_path(&self, fixture_path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        for prefix in fixture_path.ancestors() {
            match self.upper.get(prefix) {
                None | Some(Layered::Directory { is_opaque: false }) => {}
                // A directory that was created only as the parent of a mount point hides no mount.
                Some(Layered::Directory { .. }) if self.paths.to_host_path(prefix).is_none() => {}
                Some(_) => return None,
            }
        }
        let unmapped = || {
            fixture_path
                .strip_directory(AbsolutePath::new(HOST_MOUNT))
                .map(|rest| AbsolutePath::parse(rest).map_or_else(|| AbsolutePath::root().join(rest), Into::into))
        };
        self.paths.to_host_path(fixture_path).or_else(unmapped)
    }

    /// The entry at `fixture_path`, whose ancestors are not symlinks. A symlink at `fixture_path` is not followed.
    fn get_entry(&self, fixture_path: &AbsolutePath) -> Option<Layered> {
        if let Some(entry) = self.upper.get(fixture_path) {
            return (!matches!(entry, Layered::Deleted)).then(|| entry.clone());
        }
        let Some(host_path) = self.get_lower_path(fixture_path) else {
            let is_mount_parent =
                AbsolutePath::new(HOST_MOUNT).is_within(fixture_path) || self.paths.is_mount_parent(fixture_path);
            return is_mount_parent.then_some(Layered::Directory { is_opaque: false });
        };
        if !std::fs::symlink_metadata(host_path.as_str()).ok()?.is_symlink() {
            return OsFs.get_file_type(&host_path).map(|kind| Layered::Host(host_path, kind));
        }
        // The target of a dangling symlink may be created by a later change.
        let written_target = || host_path.parent()?.resolve(std::fs::read_link(host_path.as_str()).ok()?.to_str()?);
        let target = OsFs.canonicalize(&host_path).or_else(written_target)?;
        Some(Layered::Symlink(
            self.paths
                .to_fixture_path(&target)
                .unwrap_or_else(|| AbsolutePath::new(HOST_MOUNT).join(target.trim_start_matches('/'))),
        ))
    }

    /// The canonical path and entry that `fixture_path` resolves to, and whether its last component is a symlink.
    fn resolve_path(&self, fixture_path: &AbsolutePath) -> Result<(AbsolutePathBuf, Layered, bool), FsError> {
        // Settings on the host name host paths.
        let is_fixture_path = [get_repository(), get_home()].iter().any(|root| fixture_path.is_within(root));
        let translated = self.paths.to_fixture_path(fixture_path).filter(|_| !is_fixture_path);
        let start =
            AbsolutePath::root().resolve(translated.as_deref().unwrap_or(fixture_path)).ok_or(FsError::NotFound)?;
        let split_reversed = |path: &str| path.rsplit('/').filter(|name| !name.is_empty()).map(str::to_owned).collect();
        let mut pending: Vec<String> = split_reversed(&start);
        let root = (AbsolutePathBuf::default(), Layered::Directory { is_opaque: false });
        let (mut current, mut symlink_count, mut is_symlink) = (root.clone(), 0, false);
        while let Some(name) = pending.pop() {
            let child = self.find_child(&current.0, &current.1, &name).ok_or(FsError::NotFound)?;
            let Layered::Symlink(target) = &child.1 else {
                current = child;
                continue;
            };
            symlink_count += 1;
            if symlink_count > MAX_SYMLINK_DEPTH {
                return Err(FsError::Unreadable);
            }
            is_symlink |= pending.is_empty();
            pending.append(&mut split_reversed(target));
            current = root.clone();
        }
        Ok((current.0, current.1, is_symlink))
    }

    fn find_child(&self, directory: &AbsolutePath, entry: &Layered, name: &str) -> Option<(AbsolutePathBuf, Layered)> {
        let get_child = |name: &str| {
            let child = directory.join(name);
            self.get_entry(&child).map(|entry| (child, entry))
        };
        get_child(name).or_else(|| {
            let entries = self.ignores_case.then(|| self.list_entries(directory, entry))?.ok()?;
            get_child(&entries.iter().find(|entry| entry.name.to_lowercase() == name.to_lowercase())?.name)
        })
    }

    fn list_entries(&self, directory: &AbsolutePath, entry: &Layered) -> Result<Vec<DirEntry>, FsError> {
        let mut entries = match entry {
            Layered::Host(host_path, _) => OsFs.list_directory(host_path)?,
            Layered::Directory { .. } => self
                .get_lower_path(directory)
                .and_then(|host_path| OsFs.list_directory(&host_path).ok())
                .unwrap_or_default(),
            _ => return Err(FsError::NotFound),
        };
        entries.retain(|entry| !self.upper.contains_key(&directory.join(&entry.name)));
        let prefix = directory.join("");
        let descendants = self
            .upper
            .range(prefix.clone()..)
            .map_while(|(key, entry)| Some((key.strip_prefix(prefix.as_str())?, entry)));
        let children = descendants.filter(|(name, _)| !name.is_empty() && !name.contains('/'));
        entries.extend(
            children.filter_map(|(name, entry)| Some(DirEntry { name: name.to_owned(), file_type: entry.get_kind()? })),
        );
        Ok(entries)
    }
}

impl Layered {
    fn get_kind(&self) -> Option<FileType> {
        match self {
            Self::Directory { .. } => Some(FileType::Directory),
            Self::File(..) => Some(FileType::File),
            Self::Symlink(_) => Some(FileType::Symlink),
            Self::Host(_, kind) => Some(*kind),
            Self::Deleted => None,
        }
    }
}

impl FileSystem for OverlayFs<'_> {
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        self.resolve_path(path).ok()?.1.get_kind()
    }

    fn list_directory(&self, directory: &AbsolutePath) -> Result<Vec<DirEntry>, FsError> {
        let (canonical, entry, _) = self.resolve_path(directory)?;
        self.list_entries(&canonical, &entry)
    }

    fn read_file(&self, path: &AbsolutePath, limit: usize) -> Result<FileContents, FsError> {
        match self.resolve_path(path)? {
            (_, Layered::Host(host_path, _), is_symlink) => {
                Ok(FileContents { is_symlink, ..OsFs.read_file(&host_path, limit)? })
            }
            (_, Layered::File(bytes, _), is_symlink) => Ok(FileContents {
                bytes: bytes[..bytes.len().min(limit)].to_vec(),
                size: bytes.len() as u64,
                is_symlink,
            }),
            _ => Err(FsError::NotAFile),
        }
    }

    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        self.resolve_path(path).ok().map(|(canonical, ..)| canonical)
    }

    fn get_modification_time(&self, path: &AbsolutePath) -> u64 {
        match self.resolve_path(path) {
            Ok((_, Layered::Host(host_path, _), _)) => OsFs.get_modification_time(&host_path),
            Ok((_, Layered::File(_, modified_time), _)) => modified_time,
            _ => 0,
        }
    }
}
