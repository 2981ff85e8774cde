//! The peak memory of a process and its descendants, polled from `/proc`.

use std::collections::HashMap;
use std::fs;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// The kernel records each process's peak, so only a process that starts and exits between two polls is missed.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

pub struct PeakMemory {
    stop: Sender<()>,
    watcher: JoinHandle<Option<u64>>,
}

impl PeakMemory {
    pub fn start_monitoring(root_process_id: u32) -> Self {
        let (stop, stopped) = mpsc::channel();
        let watcher = thread::spawn(move || {
            let (mut is_descendant, mut peak) = (HashMap::from([(root_process_id, true)]), None);
            loop {
                let is_last = stopped.recv_timeout(POLL_INTERVAL) != Err(RecvTimeoutError::Timeout);
                let names = fs::read_dir("/proc").into_iter().flatten().flatten().map(|entry| entry.file_name());
                let processes = names.filter_map(|name| name.to_str()?.parse().ok());
                let kilobytes = processes
                    .filter(|id| is_descendant_process(*id, &mut is_descendant))
                    .filter_map(|id| read_status_field(id, "VmHWM:"));
                peak = peak.max(kilobytes.max());
                if is_last {
                    return peak.map(|kilobytes| kilobytes << 10);
                }
            }
        });
        Self { stop, watcher }
    }

    /// Returns the largest resident size of any one process, in bytes.
    pub fn stop_monitoring(self) -> Option<u64> {
        drop(self.stop);
        self.watcher.join().ok()?
    }
}

fn is_descendant_process(process_id: u32, cache: &mut HashMap<u32, bool>) -> bool {
    if let Some(is_descendant) = cache.get(&process_id) {
        return *is_descendant;
    }
    let is_descendant =
        read_status_field(process_id, "PPid:").is_some_and(|parent| is_descendant_process(parent as u32, cache));
    cache.insert(process_id, is_descendant);
    is_descendant
}

fn read_status_field(process_id: u32, field: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process_id}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix(field))?.split_whitespace().next()?.parse().ok()
}
