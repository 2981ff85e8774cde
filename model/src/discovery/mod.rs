//! Finding and reading files: ancestor search, directory scans, symlinks and git.

pub mod changes;
pub mod git;
pub mod invalid_entries;
mod load;
pub mod parallel;
mod scan;
mod unloaded_files;

pub use load::{DisabledRoot, Discovery, ParsedFile, ReadOptions, decode_text, read_body, read_definition};
pub use scan::{DiscoveredFile, ScanFeature, ScanOptions, list_files, list_sorted_entries, scan_root};
pub use unloaded_files::{find_skill_files, skip_existing_files};

use crate::fs::{AbsolutePath, FileSystem};
use crate::types::Origin;

/// `start`, then each parent up to and including `last`, or up to the filesystem root if `last` is not an ancestor.
pub fn list_ancestors_through<'a>(start: &'a AbsolutePath, last: Option<&AbsolutePath>) -> Vec<&'a AbsolutePath> {
    let count = start.ancestors().position(|directory| Some(directory) == last).map_or(usize::MAX, |index| index + 1);
    start.ancestors().take(count).collect()
}

/// The `roots` that are directories.
pub fn filter_existing_roots(fs: &dyn FileSystem, roots: impl IntoIterator<Item = Origin>) -> Vec<Origin> {
    roots.into_iter().filter(|origin| fs.is_directory(&origin.root)).collect()
}
