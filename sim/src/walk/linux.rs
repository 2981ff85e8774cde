//! The walk's directory access on Linux: relative to open descriptors, and without listing most leaf directories.

use std::ffi::OsStr;
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use rustix::fs::{self, AtFlags, FileType, Mode, OFlags, Stat};
use rustix::io::Errno;

use super::Backend;

/// Probing for more names than this costs more than listing the directory.
const MAX_PROBE_COUNT: usize = 5;

const LIST_FLAGS: OFlags = OFlags::RDONLY.union(OFlags::DIRECTORY).union(OFlags::CLOEXEC);

/// On these filesystems a directory's link count is 2 plus its number of subdirectories. btrfs, overlayfs and network
/// filesystems report other counts.
const EXT4_XFS_TMPFS: [i128; 3] = [0xEF53, 0x5846_5342, 0x0102_1994];

pub struct LinuxBackend {
    root: Stat,
    user_id: u32,
    /// The names to probe a leaf directory for. `None` if every directory is listed.
    probed_names: Option<Vec<String>>,
}

impl Backend for LinuxBackend {
    type Handle = OwnedFd;

    fn open_root(path: &str, target_names: &[&str]) -> io::Result<(Self, OwnedFd)> {
        let handle = fs::open(path, LIST_FLAGS, Mode::empty())?;
        let has_link_counts = fs::fstatfs(&handle).is_ok_and(|stat| EXT4_XFS_TMPFS.contains(&stat.f_type.into()));
        let probed_names = (has_link_counts && target_names.len() <= MAX_PROBE_COUNT)
            .then(|| target_names.iter().map(|&name| name.to_owned()).collect());
        Ok((Self { root: fs::fstat(&handle)?, user_id: rustix::process::geteuid().as_raw(), probed_names }, handle))
    }

    fn list_directory(
        base_handle: &OwnedFd,
        relative_path: &Path,
        mut callback: impl FnMut(&OsStr, bool),
    ) -> io::Result<OwnedFd> {
        let handle = fs::openat(base_handle, relative_path, LIST_FLAGS | OFlags::NOFOLLOW, Mode::empty())
            .map_err(|errno| if errno == Errno::LOOP { Errno::NOTDIR } else { errno })?;
        let mut buffer = [MaybeUninit::uninit(); 32 << 10];
        let mut entries = fs::RawDir::new(&handle, &mut buffer);
        while let Some(entry) = entries.next() {
            let entry = entry?;
            let file_type = match entry.file_type() {
                // Some filesystems store no file types in directory entries.
                FileType::Unknown => fs::statat(&handle, entry.file_name(), AtFlags::SYMLINK_NOFOLLOW)
                    .map_or(FileType::Unknown, |stat| FileType::from_raw_mode(stat.st_mode)),
                file_type => file_type,
            };
            let name = entry.file_name().to_bytes();
            if !matches!(name, b"." | b"..") {
                callback(OsStr::from_bytes(name), file_type == FileType::Directory);
            }
            // ext4 gives the last entry this cookie, which saves the final `getdents` call.
            if entry.next_entry_cookie() == i64::MAX as u64 {
                break;
            }
        }
        Ok(handle)
    }

    fn is_skippable_leaf(&self, base_handle: &OwnedFd, relative_path: &Path) -> bool {
        let Some(probed_names) = &self.probed_names else { return false };
        let Ok(stat) = fs::statat(base_handle, relative_path, AtFlags::SYMLINK_NOFOLLOW) else { return false };
        let read_permission = if stat.st_uid == self.user_id { 0o400 } else { 0o044 };
        if stat.st_nlink != 2 || stat.st_dev != self.root.st_dev || stat.st_mode & read_permission != read_permission {
            return false;
        }
        let directory = relative_path.as_os_str().as_bytes();
        let mut probe = Vec::with_capacity(directory.len() + 32);
        probed_names.iter().all(|name| {
            probe.clear();
            [directory, b"/", name.as_bytes()].iter().for_each(|part| probe.extend_from_slice(part));
            fs::statat(base_handle, &probe[..], AtFlags::SYMLINK_NOFOLLOW).err() == Some(Errno::NOENT)
        })
    }
}
