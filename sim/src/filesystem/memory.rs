//! A filesystem in memory, with symlinks.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use skillsim_model::fs::{DirEntry, FileContents, FileType, FsError};
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem};

use super::{Change, FixtureContext, MAX_SYMLINK_DEPTH, Node};

#[derive(Clone, Debug)]
enum StoredNode {
    Directory(Arc<Vec<DirEntry>>),
    /// With the number of files that had been written by then.
    File(Arc<[u8]>, u64),
    Symlink(AbsolutePathBuf),
}

#[derive(Clone, Debug)]
pub struct MemoryFs {
    /// By canonical path, so a hit needs no symlink resolved on the way. Clones share it until one is changed.
    nodes: Arc<FxHashMap<Arc<str>, StoredNode>>,
    write_count: u64,
    /// A Bloom filter of the symlinks' paths, with [`get_length_bit`] as its hash.
    symlink_lengths: u128,
    ignores_case: bool,
    reverses_listing: bool,
}

impl MemoryFs {
    pub fn new(ignores_case: bool) -> Self {
        let mut nodes = FxHashMap::with_capacity_and_hasher(96, Default::default());
        nodes.insert("/".into(), StoredNode::Directory(Arc::default()));
        Self { nodes: Arc::new(nodes), write_count: 0, symlink_lengths: 0, ignores_case, reverses_listing: false }
    }

    /// The same filesystem, with every directory listed in the opposite order.
    pub fn with_reversed_listing(self) -> Self {
        Self { reverses_listing: !self.reverses_listing, ..self }
    }

    pub fn apply_changes(&mut self, changes: &[Change]) {
        for Change { path, node } in changes {
            match node {
                Node::Directory => self.create_directory(path),
                Node::File(template) => self.write_file(path, template.render_bytes(&FixtureContext::FIXED)),
                Node::Symlink(target) => self.insert_node(path, StoredNode::Symlink(target.clone())),
                Node::Deleted => self.remove(path),
            }
        }
    }

    pub fn write_file(&mut self, path: &AbsolutePath, bytes: impl Into<Arc<[u8]>>) {
        self.write_count += 1;
        self.insert_node(path, StoredNode::File(bytes.into(), self.write_count));
    }

    /// What is at this very path, with no symlink followed.
    pub fn get_entry_kind(&self, path: &AbsolutePath) -> Option<FileType> {
        self.nodes.get(self.get_key(path).as_str()).map(StoredNode::get_file_type)
    }

    fn get_key<'p>(&self, path: &'p AbsolutePath) -> Cow<'p, AbsolutePath> {
        if self.ignores_case {
            Cow::Owned(AbsolutePath::new(&path.to_lowercase()).to_owned())
        } else {
            Cow::Borrowed(path)
        }
    }

    fn create_directory(&mut self, path: &AbsolutePath) {
        if self.get_entry_kind(path) != Some(FileType::Directory) {
            self.insert_node(path, StoredNode::Directory(Arc::default()));
        }
    }

    fn insert_node(&mut self, path: &AbsolutePath, node: StoredNode) {
        let Some(parent) = path.parent() else { return };
        self.remove(path);
        self.create_directory(parent);
        let (key, file_type) = (self.get_key(path), node.get_file_type());
        if let Some(entries) = self.get_entries_mut(parent) {
            entries.push(DirEntry { name: path.file_name().to_owned(), file_type });
        }
        if file_type == FileType::Symlink {
            self.symlink_lengths |= get_length_bit(key.len());
        }
        Arc::make_mut(&mut self.nodes).insert(key.as_str().into(), node);
    }

    fn get_entries_mut(&mut self, directory: &AbsolutePath) -> Option<&mut Vec<DirEntry>> {
        let key = self.get_key(directory);
        match Arc::make_mut(&mut self.nodes).get_mut(key.as_str())? {
            StoredNode::Directory(entries) => Some(Arc::make_mut(entries)),
            _ => None,
        }
    }

    fn remove(&mut self, path: &AbsolutePath) {
        let Some(parent) = path.parent() else { return };
        let key = self.get_key(path);
        match Arc::make_mut(&mut self.nodes).remove(key.as_str()) {
            None => return,
            Some(StoredNode::Directory(entries)) => {
                entries.iter().for_each(|entry| self.remove(&path.join(&entry.name)))
            }
            Some(_) => {}
        }
        let (name, ignores_case) = (key.file_name(), self.ignores_case);
        if let Some(entries) = self.get_entries_mut(parent) {
            entries.retain(|entry| if ignores_case { entry.name.to_lowercase() != name } else { entry.name != name });
        }
    }

    /// The canonical path and node that `path` leads to, and whether its last part was a symlink.
    fn resolve_path<'p>(&self, path: &'p AbsolutePath) -> Result<(Cow<'p, AbsolutePath>, &StoredNode, bool), FsError> {
        let (mut current, mut is_symlink) = (Cow::Borrowed(path), false);
        for _ in 0..=MAX_SYMLINK_DEPTH {
            let key = self.get_key(&current);
            current = match self.nodes.get(key.as_str()) {
                Some(StoredNode::Symlink(target)) => {
                    is_symlink = true;
                    Cow::Owned(target.clone())
                }
                Some(node) => return Ok((current, node, is_symlink)),
                None => Cow::Owned(self.resolve_symlinked_ancestor(&key).ok_or(FsError::NotFound)?),
            };
        }
        Err(FsError::Unreadable)
    }

    /// `key` with the target in place of the ancestor that is a symlink, if one is.
    fn resolve_symlinked_ancestor(&self, key: &str) -> Option<AbsolutePathBuf> {
        let may_be_symlink = |length: &usize| self.symlink_lengths & get_length_bit(*length) != 0;
        let lengths = (0..key.len()).take_while(|_| self.symlink_lengths != 0);
        let mut lengths = lengths.filter(|length| key.as_bytes()[*length] == b'/').filter(may_be_symlink);
        lengths.find_map(|length| match self.nodes.get(&key[..length])? {
            StoredNode::Symlink(target) if length + 1 < key.len() => Some(target.join(&key[length + 1..])),
            _ => None,
        })
    }
}

fn get_length_bit(length: usize) -> u128 {
    1 << (length % u128::BITS as usize)
}

impl StoredNode {
    fn get_file_type(&self) -> FileType {
        match self {
            Self::Directory(_) => FileType::Directory,
            Self::File(..) => FileType::File,
            Self::Symlink(_) => FileType::Symlink,
        }
    }
}

impl FileSystem for MemoryFs {
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        self.resolve_path(path).ok().map(|(_, node, _)| node.get_file_type())
    }

    fn list_directory(&self, dir: &AbsolutePath) -> Result<Vec<DirEntry>, FsError> {
        let (_, StoredNode::Directory(entries), _) = self.resolve_path(dir)? else { return Err(FsError::NotFound) };
        Ok(if self.reverses_listing { entries.iter().rev().cloned().collect() } else { entries.to_vec() })
    }

    fn read_file(&self, path: &AbsolutePath, limit: usize) -> Result<FileContents, FsError> {
        let (_, node, is_symlink) = self.resolve_path(path)?;
        let StoredNode::File(bytes, _) = node else { return Err(FsError::NotAFile) };
        Ok(FileContents { bytes: bytes[..bytes.len().min(limit)].to_vec(), size: bytes.len() as u64, is_symlink })
    }

    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        self.resolve_path(path).ok().map(|(canonical, ..)| canonical.into_owned())
    }

    fn get_modification_time(&self, path: &AbsolutePath) -> u64 {
        if let Ok((_, StoredNode::File(_, write_count), _)) = self.resolve_path(path) { *write_count } else { 0 }
    }
}
