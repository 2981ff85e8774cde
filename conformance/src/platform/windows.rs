//! Windows. The interface is documented in `unix.rs`.

use std::fs::File;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

/// A job object. Windows kills its processes when the handle closes, also if this process crashes.
pub struct ProcessGroup {
    _job: Job,
}

impl ProcessGroup {
    pub fn prepare_command(command: &mut Command) -> &mut Command {
        command
    }

    pub fn from_leader(leader: &Child) -> Option<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close()).ok()?;
        job.assign_process(leader.as_raw_handle() as isize).ok()?;
        Some(Self { _job: job })
    }
}

pub fn kill_process_group(leader_id: u32) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader_id.to_string()]).output();
}

pub fn kill_process(process_id: u32) {
    kill_process_group(process_id);
}

pub struct FileLock {
    _file: File,
}

impl FileLock {
    /// Locks a file in the temporary directory, because a lock on `path` would block reading and replacing it.
    pub fn acquire_lock(file: File, _path: &Path) -> io::Result<Option<Self>> {
        drop(file);
        let lock_file = File::create(std::env::temp_dir().join("skillsim-output.lock"))?;
        lock_file.lock()?;
        Ok(Some(Self { _file: lock_file }))
    }
}
