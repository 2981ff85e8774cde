//! Parallel iteration that stays on the calling thread for small inputs.

use rayon::prelude::*;

const MIN_PARALLEL_ITEMS: usize = 256;

pub fn map_items<T: Send, U: Send>(items: Vec<T>, transform: impl Fn(T) -> U + Send + Sync) -> Vec<U> {
    if items.len() < MIN_PARALLEL_ITEMS {
        items.into_iter().map(transform).collect()
    } else {
        items.into_par_iter().map(transform).collect()
    }
}

pub fn retain_items<T: Send>(items: &mut Vec<T>, predicate: impl Fn(&T) -> bool + Send + Sync) {
    *items = map_items(std::mem::take(items), |item| predicate(&item).then_some(item)).into_iter().flatten().collect();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thread_pool_is_used_only_from_threshold() {
        let uses_pool =
            |count| map_items(vec![(); count], |()| rayon::current_thread_index().is_some()).contains(&true);
        assert_eq!(
            [1, MIN_PARALLEL_ITEMS - 1, MIN_PARALLEL_ITEMS, MIN_PARALLEL_ITEMS + 1].map(uses_pool),
            [false, false, true, true]
        );
    }
}
