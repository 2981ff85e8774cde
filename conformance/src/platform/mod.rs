//! Process groups and file locks, which Unix and Windows provide differently.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;

pub use native::{FileLock, ProcessGroup, kill_process, kill_process_group};
