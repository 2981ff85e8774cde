//! Runs numbered cases in parallel, with a result that does not depend on the number of threads.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use crate::suite::Shard;
use crate::{Result, process};

/// Runs the cases of `shard` below `case_count`, up to failure number `max_failure_count` or the first error. Cases start
/// in ascending order, so every case before the last returned one has run.
pub(super) fn run_cases<T: Send>(
    case_count: u64,
    shard: Shard,
    max_failure_count: usize,
    run_case: impl Fn(u64) -> Result<T> + Sync,
    is_failure: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let (next_number, remaining_failures) = (AtomicU64::new(shard.index - 1), AtomicUsize::new(max_failure_count));
    let results_by_thread = rayon::broadcast(|_| {
        let mut results = Vec::new();
        while remaining_failures.load(Relaxed) > 0
            && !process::is_interrupted()
            && let number = next_number.fetch_add(shard.count, Relaxed)
            && number < case_count
        {
            let result = run_case(number);
            let failure_count = result.as_ref().map_or(usize::MAX, |result| is_failure(result).into());
            remaining_failures.update(Relaxed, Relaxed, |remaining| remaining.saturating_sub(failure_count));
            results.push((number, result));
        }
        results
    });
    process::check_interrupt()?;
    let mut results: Vec<_> = results_by_thread.into_iter().flatten().collect();
    results.sort_by_key(|(number, _)| *number);
    let mut failure_count = 0;
    let up_to_limit = results.into_iter().map(|(_, result)| result).take_while(|result| {
        let is_below_limit = failure_count < max_failure_count;
        failure_count += usize::from(result.as_ref().is_ok_and(&is_failure));
        is_below_limit
    });
    up_to_limit.collect()
}
