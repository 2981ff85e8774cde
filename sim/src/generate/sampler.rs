//! Draws values from proptest strategies. proptest's `TestRng` is the only source of randomness in this crate.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::marker::compute_stable_hash;

/// Hashes two numbers, so that each bit of the result depends on both.
fn hash_pair(first: u64, second: u64) -> u64 {
    let mix = |x: u64| (x ^ (x >> 31)).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(0x632b_e59b_d9b4_e019);
    mix(mix(mix(first) ^ second)).rotate_left(29)
}

/// Creates the generator for one of the independent streams of `seed`.
pub fn create_rng(seed: u64, stream: u64) -> TestRng {
    let halves = [hash_pair(seed, stream), hash_pair(stream, !seed)].map(u64::to_le_bytes);
    TestRng::from_seed(RngAlgorithm::XorShift, halves.as_flattened())
}

pub(super) fn create_runner(rng: TestRng) -> TestRunner {
    TestRunner::new_with_rng(Config::default(), rng)
}

/// Creates a runner that generates the same `case_count` cases every time.
pub fn create_seeded_runner(case_count: u32) -> TestRunner {
    let config = Config { cases: case_count, failure_persistence: None, max_shrink_iters: 10_000, ..Config::default() };
    TestRunner::new_with_rng(config, create_rng(0, 0))
}

/// A source of dependent choices. Its methods take `&self`, so that one choice can be an argument of another.
pub struct Sampler {
    runner: RefCell<TestRunner>,
    /// Selects the features of this session.
    feature_seed: u64,
    /// Multiplies the odds of each feature and the upper bound of [`Sampler::sample_count`].
    density: u8,
}

impl Sampler {
    pub fn new(mut rng: TestRng, density: u8) -> Self {
        Self { feature_seed: rng.next_u64(), runner: create_runner(rng).into(), density }
    }

    pub fn sample<S: Strategy>(&self, strategy: S) -> S::Value {
        strategy.new_tree(&mut self.runner.borrow_mut()).expect("no strategy here has a filter").current()
    }

    pub fn sample_bool(&self, percent: u32) -> bool {
        self.sample(0..100_u32) < percent
    }

    pub fn sample_count(&self, min: usize, max: usize) -> usize {
        self.sample(min..=max * usize::from(self.density))
    }

    /// Panics if `items` is empty.
    pub fn sample_item<T: Clone>(&self, items: &[T]) -> T {
        items[self.sample(0..items.len())].clone()
    }

    pub fn try_sample_item<T: Clone>(&self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| self.sample_item(items))
    }

    /// Returns each of `items` with a probability of `percent`, in random order.
    pub fn sample_subset<T: Clone>(&self, items: &[T], percent: u32) -> Vec<T> {
        let mut subset = Vec::new();
        for item in items.iter().filter(|_| self.sample_bool(percent)) {
            subset.insert(self.sample(0..=subset.len()), item.clone());
        }
        subset
    }

    /// Whether this session is among the `percent` that have `feature`. The result is constant within a session, so
    /// each session omits most features and rare ones are not masked by common ones (swarm testing).
    pub fn has_feature(&self, feature: &str, percent: u32) -> bool {
        self.is_selected(feature, percent * u32::from(self.density), 100 - percent)
    }

    /// Like [`Sampler::has_feature`], for a feature that disables others and therefore does not scale with density.
    pub fn has_restriction(&self, feature: &str, percent: u32) -> bool {
        self.is_selected(feature, percent, 100 - percent)
    }

    /// True for `call_percent` of the calls, in the `session_percent` of sessions that have `feature`.
    pub fn sample_feature(&self, feature: &str, session_percent: u32, call_percent: u32) -> bool {
        self.has_feature(feature, session_percent) && self.sample_bool(call_percent)
    }

    /// Like [`Sampler::sample_count`] with a minimum of 1, but 0 in a session without `feature`.
    pub fn sample_feature_count(&self, feature: &str, percent: u32, max: usize) -> usize {
        if self.has_feature(feature, percent) { self.sample_count(1, max) } else { 0 }
    }

    fn is_selected(&self, feature: &str, weight: u32, opposite_weight: u32) -> bool {
        hash_pair(self.feature_seed, compute_stable_hash(feature.as_bytes())) % u64::from(weight + opposite_weight)
            < weight.into()
    }
}
