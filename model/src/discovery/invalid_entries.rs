//! Entries that were meant as skills or roots and that every client ignores: broken or checked-out-as-text symlinks.

use crate::fs::{AbsolutePath, FileSystem, FileType, list_prefixes};
use crate::rules::RuleId;
use crate::types::{Limit, SkipReason, SkippedFile};

/// No system allows a longer symlink target.
const MAX_TARGET_BYTES: usize = 4096;

/// Detects a symlink that git checked out as a text file, as it does on Windows by default.
pub fn detect_symlink_as_text(fs: &dyn FileSystem, file: &AbsolutePath) -> Option<SkipReason> {
    let contents = fs.read_file(file, MAX_TARGET_BYTES).ok().filter(|contents| contents.is_complete())?;
    let target = std::str::from_utf8(&contents.bytes).ok()?.trim_end();
    let target_exists = || file.parent().and_then(|parent| parent.resolve(target)).is_some_and(|path| fs.exists(&path));
    let is_symlink = !target.is_empty() && !target.contains('\n') && (target.starts_with("../") || target_exists());
    is_symlink.then(|| SkipReason::SymlinkAsText { target: target.to_owned() })
}

/// The invalid entries of a root that was read.
pub fn list_invalid_entries(fs: &dyn FileSystem, root: &AbsolutePath) -> impl Iterator<Item = SkippedFile> {
    fs.list_directory(root).unwrap_or_default().into_iter().filter_map(move |entry| {
        let (name, get_path) = (&entry.name, || root.join(&entry.name));
        let reason = match entry.file_type {
            _ if name.contains('\u{fffd}') && !fs.exists(&get_path()) => SkipReason::NotAnalyzed(Limit::PathEncoding),
            FileType::File if !name.starts_with('.') && !name.ends_with(".md") => {
                detect_symlink_as_text(fs, &get_path())?
            }
            _ => return None,
        };
        Some(SkippedFile::new(get_path(), reason, None))
    })
}

/// The component of the root `relative_path` in `directory` that is an invalid symlink, if there is one.
pub fn find_invalid_root(
    fs: &dyn FileSystem,
    directory: &AbsolutePath,
    relative_path: &str,
    rule: RuleId,
) -> Option<SkippedFile> {
    let mut paths = list_prefixes(relative_path).map(|prefix| directory.join(prefix)).enumerate();
    let (depth, path) = paths.find(|(_, path)| !fs.is_directory(path))?;
    let reason = if fs.exists(&path) {
        detect_symlink_as_text(fs, &path)?
    } else {
        let siblings = fs.list_directory(path.parent().filter(|_| depth > 0)?).ok()?;
        siblings.iter().any(|entry| entry.name == path.file_name()).then_some(SkipReason::BrokenSymlink)?
    };
    Some(SkippedFile::new(path, reason, rule))
}
