//! The skills below the working directory that a file access would load.

use std::collections::VecDeque;

use skillsim_model::fs::FileType;
use skillsim_model::types::SkippedFile;
use skillsim_model::{FileSystem, Session};

use crate::layout::list_directory_names;

/// Bounds the breadth-first search, so that its cost does not grow with the tree.
pub const MAX_DIRECTORY_COUNT: usize = 256;

#[derive(Debug, Default)]
pub struct PendingNestedSkills {
    pub files: Vec<SkippedFile>,
    /// Some directories were not searched.
    pub is_partial: bool,
}

pub fn find_pending_nested_skills(session: &Session, fs: &dyn FileSystem) -> PendingNestedSkills {
    let (client, cwd) = (session.model().describe_client(), session.working_directory());
    let directory_names = list_directory_names(&client);
    let mut queue = VecDeque::from_iter(client.nested_loading.map(|_| cwd.to_owned()));
    let (mut pending, mut queued_count) = (PendingNestedSkills::default(), 1);
    while let Some(directory) = queue.pop_front() {
        let mut entries = fs.list_directory(&directory).unwrap_or_default();
        if directory != cwd && entries.iter().any(|entry| directory_names.contains(&entry.name.as_str())) {
            pending.files.extend(session.list_unread_nested_files(fs, &directory));
        }
        entries.retain(|entry| entry.file_type == FileType::Directory && !entry.name.starts_with('.'));
        // A directory such as `node_modules` would use up the limit by itself, so it is not entered.
        if queued_count + entries.len() > MAX_DIRECTORY_COUNT && directory != cwd {
            pending.is_partial = true;
            continue;
        }
        entries.sort_unstable_by(|left, right| left.name.cmp(&right.name));
        pending.is_partial |= entries.len() > MAX_DIRECTORY_COUNT;
        queued_count += entries.len();
        queue.extend(entries.iter().take(MAX_DIRECTORY_COUNT).map(|entry| directory.join(&entry.name)));
    }
    pending
}
