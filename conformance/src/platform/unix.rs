//! Linux and macOS.

use std::fs::{File, Metadata};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

use rustix::process::{self, Pid, Signal};

/// A child process and its descendants. Dropping it kills them.
pub struct ProcessGroup {
    leader_id: u32,
}

impl ProcessGroup {
    pub fn prepare_command(command: &mut Command) -> &mut Command {
        command.process_group(0)
    }

    /// `leader` was spawned from a command that [`Self::prepare_command`] returned.
    pub fn from_leader(leader: &Child) -> Option<Self> {
        Some(Self { leader_id: leader.id() })
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        kill_process_group(self.leader_id);
    }
}

/// Does nothing if the group has exited.
pub fn kill_process_group(leader_id: u32) {
    Pid::from_raw(leader_id.cast_signed()).map(|id| process::kill_process_group(id, Signal::KILL));
}

/// Does nothing if the process has exited.
pub fn kill_process(process_id: u32) {
    Pid::from_raw(process_id.cast_signed()).map(|id| process::kill_process(id, Signal::KILL));
}

/// An exclusive lock among the writers of a path. Dropping it releases the lock.
pub struct FileLock {
    _file: File,
}

impl FileLock {
    /// Waits for the lock on `file`. Returns `None` if the previous writer has renamed a new file to `path` meanwhile.
    pub fn acquire_lock(file: File, path: &Path) -> io::Result<Option<Self>> {
        let get_identity = |metadata: Metadata| (metadata.dev(), metadata.ino());
        file.lock()?;
        let is_current = path.metadata().map(get_identity).ok() == Some(get_identity(file.metadata()?));
        Ok(is_current.then_some(Self { _file: file }))
    }
}
