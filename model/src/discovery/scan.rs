//! The breadth-first scan of one root for `SKILL.md` files.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::fs::{AbsolutePath, AbsolutePathBuf, DirEntry, FileSystem, FileType, FsError};
use crate::rules::{ActiveRules, Citations, RuleTrace};
use crate::types::{Limit, SKILL_FILE, SkipReason, SkippedFile};

/// Keeps a symlink into a huge tree from hanging a scan.
const MAX_DIRECTORY_COUNT: usize = 200_000;

/// A path at which a skill, command or subagent may be.
#[derive(Clone, Debug)]
pub struct DiscoveredFile {
    pub path: AbsolutePathBuf,
    /// `path` with the symlinks in its parent directories resolved.
    pub canonical_path: AbsolutePathBuf,
    /// The name that the path gives the skill.
    pub base_name: String,
    pub rules: RuleTrace,
}

/// What a scan met, whether or not the [`ScanOptions`] accept it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScanFeature {
    SymlinkedRoot,
    SymlinkedDirectory,
    SymlinkedFile,
    BrokenSymlink,
    /// A second path to a directory that was already queued.
    RepeatedDirectory,
    HiddenDirectory,
    ExcludedName,
    /// A `SKILL.md` directly in the root.
    FileInRoot,
    /// A skill more than one level below the root.
    GroupedSkill,
    /// A directory inside a skill.
    InsideSkill,
    /// Another spelling of `SKILL.md`.
    WrongFileName,
    /// A Markdown file directly in the root.
    LooseFile,
    DepthLimit,
    DirectoryLimit,
    EntryLimit,
}

#[derive(Clone, Copy, Debug)]
pub struct ScanOptions<'a> {
    pub file_name: &'a str,
    /// How many levels below the root a skill's directory may be.
    pub max_depth: Option<usize>,
    /// How many directories are opened, the root included, and how many entries are examined.
    pub max_directory_count: Option<usize>,
    pub max_entry_count: Option<usize>,
    pub loads_file_in_root: bool,
    pub scans_inside_skills: bool,
    pub scans_hidden_directories: bool,
    pub excluded_names: &'a [&'a str],
    /// Applies to the root too.
    pub follows_directory_symlinks: bool,
    pub follows_file_symlinks: bool,
    pub citations: Citations<'a, ScanFeature>,
}

impl<'a> ScanOptions<'a> {
    /// An unbounded scan that follows symlinks, and enters neither hidden directories nor skills.
    pub fn new(citations: Citations<'a, ScanFeature>) -> Self {
        Self {
            file_name: SKILL_FILE,
            max_depth: None,
            max_directory_count: None,
            max_entry_count: None,
            loads_file_in_root: false,
            scans_inside_skills: false,
            scans_hidden_directories: false,
            excluded_names: &[],
            follows_directory_symlinks: true,
            follows_file_symlinks: true,
            citations,
        }
    }

    /// These options with the treatment of each feature reversed whose cited rule is mutated.
    pub fn with_mutation(mut self, rules: &ActiveRules) -> Self {
        for (feature, _) in self.citations.0.iter().filter(|(_, rule)| rules.is_mutated(*rule)) {
            match feature {
                ScanFeature::SymlinkedDirectory => self.follows_directory_symlinks ^= true,
                ScanFeature::SymlinkedFile => self.follows_file_symlinks ^= true,
                ScanFeature::HiddenDirectory => self.scans_hidden_directories ^= true,
                ScanFeature::FileInRoot => self.loads_file_in_root ^= true,
                ScanFeature::InsideSkill => self.scans_inside_skills ^= true,
                ScanFeature::ExcludedName => self.excluded_names = &[],
                ScanFeature::WrongFileName => self.file_name = "skill.md",
                ScanFeature::GroupedSkill => self.max_depth = Some(1),
                ScanFeature::DepthLimit => self.max_depth = None,
                ScanFeature::DirectoryLimit => self.max_directory_count = None,
                ScanFeature::EntryLimit => self.max_entry_count = None,
                _ => {}
            }
        }
        self
    }
}

/// The entries of `directory` in byte order. An unreadable directory is added to `skipped`.
pub fn list_sorted_entries(
    fs: &dyn FileSystem,
    directory: &AbsolutePath,
    skipped: &mut Vec<SkippedFile>,
) -> Vec<DirEntry> {
    let mut entries = fs.list_directory(directory).unwrap_or_else(|error| {
        skipped
            .extend((error == FsError::Unreadable).then(|| SkippedFile::new(directory, SkipReason::Unreadable, None)));
        Vec::new()
    });
    entries.sort_unstable_by(|left, right| left.name.cmp(&right.name));
    entries
}

/// The files directly in `directory`, in byte order and with symlinks followed. Each `base_name` is the whole file name.
pub fn list_files(
    fs: &dyn FileSystem,
    directory: &AbsolutePath,
    skipped: &mut Vec<SkippedFile>,
) -> Vec<DiscoveredFile> {
    let mut files = Vec::new();
    for DirEntry { name, .. } in list_sorted_entries(fs, directory, skipped) {
        let path = directory.join(&name);
        match fs.canonicalize(&path) {
            None => skipped.push(SkippedFile::new(path, SkipReason::BrokenSymlink, None)),
            Some(target) if fs.is_directory(&target) => {}
            Some(canonical_path) => {
                files.push(DiscoveredFile { path, canonical_path, base_name: name, rules: RuleTrace::default() });
            }
        }
    }
    files
}

/// The skill files under `root`, level by level and in byte order. Each canonical directory is visited once.
pub fn scan_root(
    fs: &dyn FileSystem,
    root: &AbsolutePath,
    options: &ScanOptions,
    skipped: &mut Vec<SkippedFile>,
) -> Vec<DiscoveredFile> {
    let Some(canonical_path) = fs.canonicalize(root) else { return Vec::new() };
    let is_symlinked = !canonical_path.eq_ignore_ascii_case(root);
    let rules = RuleTrace::from(options.citations.get(ScanFeature::SymlinkedRoot).filter(|_| is_symlinked));
    if is_symlinked && !options.follows_directory_symlinks {
        skipped.push(SkippedFile::new(root, SkipReason::SymlinkNotFollowed, rules));
        return Vec::new();
    }
    let visited = FxHashSet::from_iter([canonical_path.clone()]);
    let queue = VecDeque::from([Directory { path: root.to_owned(), canonical_path, depth: 0, rules }]);
    let mut scan = Scan { fs, options, queue, visited, entry_count: 0, files: Vec::new(), skipped };
    while let Some(directory) = scan.queue.pop_front() {
        scan.visit_directory(&directory);
    }
    scan.files
}

struct Directory {
    path: AbsolutePathBuf,
    canonical_path: AbsolutePathBuf,
    depth: usize,
    rules: RuleTrace,
}

struct Scan<'a> {
    fs: &'a dyn FileSystem,
    options: &'a ScanOptions<'a>,
    queue: VecDeque<Directory>,
    /// The canonical path of every directory that was queued.
    visited: FxHashSet<AbsolutePathBuf>,
    entry_count: usize,
    files: Vec<DiscoveredFile>,
    skipped: &'a mut Vec<SkippedFile>,
}

impl Scan<'_> {
    fn skip_path(&mut self, path: AbsolutePathBuf, reason: SkipReason, feature: ScanFeature) {
        self.skipped.push(SkippedFile::new(path, reason, self.options.citations.get(feature)));
    }

    fn record_features<const N: usize>(&self, rules: &RuleTrace, features: [(ScanFeature, bool); N]) -> RuleTrace {
        let present = features.into_iter().filter(|(_, is_present)| *is_present);
        present.fold(rules.clone(), |rules, (feature, _)| rules + self.options.citations.get(feature))
    }

    fn visit_directory(&mut self, directory: &Directory) {
        let file_name = self.options.file_name;
        let mut entries = list_sorted_entries(self.fs, &directory.path, self.skipped);
        let remaining = self.options.max_entry_count.map_or(usize::MAX, |max| max.saturating_sub(self.entry_count));
        self.entry_count += entries.len();
        for entry in entries.split_off(remaining.min(entries.len())) {
            if entry.file_type == FileType::Directory || entry.name == file_name {
                self.skip_path(directory.path.join(&entry.name), SkipReason::PastScanLimit, ScanFeature::EntryLimit);
            }
        }
        let skill_file = entries.iter().position(|entry| entry.name == file_name);
        let is_skill =
            skill_file.is_some_and(|index| self.visit_skill_file(directory, entries.remove(index).file_type));
        for entry in entries {
            self.visit_entry(directory, entry, is_skill);
        }
    }

    /// Returns whether the file makes `directory` a skill.
    fn visit_skill_file(&mut self, directory: &Directory, file_type: FileType) -> bool {
        let (options, path) = (self.options, directory.path.join(self.options.file_name));
        let is_file = file_type == FileType::File || self.fs.get_file_type(&path) == Some(FileType::File);
        if !is_file || directory.depth == 0 && !options.loads_file_in_root {
            self.visit_entry(directory, DirEntry { name: options.file_name.to_owned(), file_type }, false);
            return false;
        }
        let is_symlink = file_type == FileType::Symlink;
        if is_symlink && !options.follows_file_symlinks {
            self.skip_path(path, SkipReason::SymlinkNotFollowed, ScanFeature::SymlinkedFile);
            return true;
        }
        let features = [
            (ScanFeature::FileInRoot, directory.depth == 0),
            (ScanFeature::GroupedSkill, directory.depth > 1),
            (ScanFeature::SymlinkedFile, is_symlink),
        ];
        self.files.push(DiscoveredFile {
            path,
            canonical_path: directory.canonical_path.join(options.file_name),
            base_name: directory.path.file_name().to_owned(),
            rules: self.record_features(&directory.rules, features),
        });
        true
    }

    fn visit_entry(&mut self, parent: &Directory, DirEntry { name, file_type }: DirEntry, is_in_skill: bool) {
        use ScanFeature as Feature;
        let (options, is_symlink) = (self.options, file_type == FileType::Symlink);
        if !is_symlink && file_type != FileType::Directory {
            return self.visit_other_file(parent, &name, is_in_skill);
        }
        let path = parent.path.join(&name);
        let canonical_path =
            if is_symlink { self.fs.canonicalize(&path) } else { Some(parent.canonical_path.join(&name)) };
        let Some(canonical_path) = canonical_path else {
            return self.skip_path(path, SkipReason::BrokenSymlink, Feature::BrokenSymlink);
        };
        if is_symlink && !self.fs.is_directory(&path) {
            return self.visit_other_file(parent, &name, is_in_skill);
        }
        let is_hidden = name.starts_with('.');
        let (reason, feature) = if is_in_skill && !options.scans_inside_skills {
            (SkipReason::InsideSkill, Feature::InsideSkill)
        } else if options.excluded_names.contains(&name.as_str()) {
            (SkipReason::ExcludedDirectory, Feature::ExcludedName)
        } else if is_hidden && !options.scans_hidden_directories {
            (SkipReason::ExcludedDirectory, Feature::HiddenDirectory)
        } else if is_symlink && !options.follows_directory_symlinks {
            (SkipReason::SymlinkNotFollowed, Feature::SymlinkedDirectory)
        } else if options.max_depth == Some(parent.depth) {
            (SkipReason::TooDeep, Feature::DepthLimit)
        } else if self.visited.contains(&canonical_path) {
            (SkipReason::AlreadyVisited, Feature::RepeatedDirectory)
        } else if options.max_directory_count == Some(self.visited.len()) {
            (SkipReason::PastScanLimit, Feature::DirectoryLimit)
        } else if self.visited.len() == MAX_DIRECTORY_COUNT {
            let limit = Limit::DirectoryCount { max_count: MAX_DIRECTORY_COUNT };
            return self.skipped.push(SkippedFile::new(path, SkipReason::NotAnalyzed(limit), None));
        } else {
            let features = [
                (Feature::HiddenDirectory, is_hidden),
                (Feature::SymlinkedDirectory, is_symlink),
                (Feature::InsideSkill, is_in_skill),
            ];
            let rules = self.record_features(&parent.rules, features);
            self.visited.insert(canonical_path.clone());
            return self.queue.push_back(Directory { path, canonical_path, depth: parent.depth + 1, rules });
        };
        self.skip_path(path, reason, feature);
    }

    /// Reports a file that was probably meant as a skill.
    fn visit_other_file(&mut self, parent: &Directory, name: &str, is_in_skill: bool) {
        let is_markdown = name.strip_suffix(".md").is_some_and(|stem| !stem.eq_ignore_ascii_case("readme"));
        if name != self.options.file_name && name.eq_ignore_ascii_case(SKILL_FILE) {
            self.skip_path(parent.path.join(name), SkipReason::WrongFileName, ScanFeature::WrongFileName);
        } else if is_markdown && !is_in_skill && parent.depth == 0 {
            self.skip_path(parent.path.join(name), SkipReason::LooseFile, ScanFeature::LooseFile);
        }
    }
}
