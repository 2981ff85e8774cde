//! Skill files that a client never opens. They are searched for only when a view is built.

use std::collections::VecDeque;

use super::{DiscoveredFile, Discovery, ScanFeature, list_sorted_entries};
use crate::fs::{AbsolutePath, AbsolutePathBuf, FileSystem, FileType};
use crate::rules::{Citations, RuleTrace};
use crate::types::{Origin, SKILL_FILE, SessionView, SkipReason, SkippedFile};

/// Bounds the search below one skipped directory, which may be a symlink into a huge tree.
const MAX_DIRECTORY_COUNT: usize = 200;

/// Reports those of `files` that exist as skipped for `reason`.
pub fn skip_existing_files(
    fs: &dyn FileSystem,
    files: Vec<DiscoveredFile>,
    reason: &SkipReason,
    rules: &RuleTrace,
) -> Vec<SkippedFile> {
    let existing_files = files.into_iter().filter(|file| fs.exists(&file.path));
    existing_files.map(|file| SkippedFile::new(file.path, reason.clone(), rules)).collect()
}

impl Discovery {
    /// Adds this pass to `view`: its roots, its rules, its unloaded files, and the files of the `unsupported_roots`
    /// that exist. `scan` lists the files of a root that was not read.
    pub fn extend_view<'a>(
        &'a self,
        view: &mut SessionView<'a>,
        fs: &dyn FileSystem,
        unsupported_roots: impl IntoIterator<Item = Origin>,
        citations: Citations<ScanFeature>,
        scan: impl Fn(&Origin) -> Vec<DiscoveredFile>,
    ) {
        view.roots.extend(self.roots.iter().map(|origin| &**origin));
        view.rules += &self.rules;
        view.skipped_files.extend(self.list_unloaded_files(fs, citations, &scan));
        for origin in super::filter_existing_roots(fs, unsupported_roots) {
            view.skipped_files.extend(skip_existing_files(
                fs,
                scan(&origin),
                &SkipReason::UnsupportedRoot,
                &origin.rules,
            ));
            view.unsupported_roots.push(origin.root);
        }
    }

    /// Every file under these roots that did not load. `scan` lists the files of a disabled root.
    pub fn list_unloaded_files(
        &self,
        fs: &dyn FileSystem,
        citations: Citations<ScanFeature>,
        scan: impl Fn(&Origin) -> Vec<DiscoveredFile>,
    ) -> Vec<SkippedFile> {
        use SkipReason::{AlreadyVisited, ExcludedDirectory, InsideSkill, NoSkillFile, PastScanLimit, TooDeep};
        let skipped_files = self.skipped.iter().flat_map(|entry| match entry.reason {
            NoSkillFile | ExcludedDirectory | TooDeep | InsideSkill | PastScanLimit | AlreadyVisited => {
                list_files_below(fs, entry, citations)
            }
            _ => vec![entry.clone()],
        });
        let disabled_files = self.disabled_roots.iter().flat_map(|root| {
            let files = skip_existing_files(fs, scan(&root.origin), &root.reason, &root.rules);
            files.into_iter().map(|file| SkippedFile { setting: root.setting.clone(), ..file })
        });
        skipped_files.chain(disabled_files).collect()
    }
}

/// The skill files below `entry`, a directory in which the client found nothing.
fn list_files_below(fs: &dyn FileSystem, entry: &SkippedFile, citations: Citations<ScanFeature>) -> Vec<SkippedFile> {
    let name = entry.path.file_name();
    let directory = entry.path.parent().filter(|_| name == SKILL_FILE).unwrap_or(&entry.path);
    let explain_file = |file: AbsolutePathBuf| {
        let (reason, feature) = match file.parent() == Some(directory) {
            _ if entry.reason != SkipReason::NoSkillFile => return SkippedFile { path: file, ..entry.clone() },
            true if file.file_name() == SKILL_FILE => (SkipReason::BrokenSymlink, ScanFeature::BrokenSymlink),
            true => (SkipReason::WrongFileName, ScanFeature::WrongFileName),
            false => (SkipReason::TooDeep, ScanFeature::DepthLimit),
        };
        SkippedFile::new(file, reason, citations.get(feature))
    };
    let files: Vec<_> = find_skill_files(fs, directory).into_iter().map(explain_file).collect();
    // A hidden directory with no skill file, such as `.git`, is not worth a report.
    let is_notable = entry.reason == SkipReason::ExcludedDirectory && !name.starts_with('.') || name == SKILL_FILE;
    if files.is_empty() && entry.reason != SkipReason::NoSkillFile && is_notable { vec![entry.clone()] } else { files }
}

/// The files under `root` that are called `SKILL.md` in any letter case. The search is bounded.
pub fn find_skill_files(fs: &dyn FileSystem, root: &AbsolutePath) -> Vec<AbsolutePathBuf> {
    let (mut files, mut queue) = (Vec::new(), VecDeque::from([root.to_owned()]));
    for _ in 0..MAX_DIRECTORY_COUNT {
        let Some(directory) = queue.pop_front() else { break };
        for entry in list_sorted_entries(fs, &directory, &mut Vec::new()) {
            if entry.file_type == FileType::Directory {
                queue.push_back(directory.join(&entry.name));
            } else if entry.name.eq_ignore_ascii_case(SKILL_FILE) {
                files.push(directory.join(&entry.name));
            }
        }
    }
    files
}
