//! What each event changes in a running session.

pub mod conversation;
pub mod directories;
pub mod file_access;
pub mod turn;
pub mod watcher;
