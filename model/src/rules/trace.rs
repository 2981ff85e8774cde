//! The record of which rules decided a result.

use std::ops::{Add, AddAssign};

use super::{RuleCatalog, RuleId};

const WORD_BITS: usize = u64::BITS as usize;
const INLINE_WORD_COUNT: usize = 8;

/// A set of one client's rules. `+` and `+=` take a rule, an optional rule or another trace.
///
/// Recording needs no test of the release, because [`crate::ClientModel::list_rules`] omits disabled rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleTrace {
    /// One bit for each rule index. The fixed length makes copying and merging a few vector instructions.
    words: [u64; INLINE_WORD_COUNT],
    /// The following indices, if any is recorded.
    overflow: Option<Box<Self>>,
}

impl RuleTrace {
    /// Records a [`RuleId`], or an `Option` of one.
    pub fn record(&mut self, rule: impl Into<Option<RuleId>>) {
        let Some(index) = rule.into().map(RuleId::index) else { return };
        let (mut block, word_index) = (self, index / WORD_BITS);
        for _ in 0..word_index / INLINE_WORD_COUNT {
            block = block.overflow.get_or_insert_default();
        }
        block.words[word_index % INLINE_WORD_COUNT] |= 1 << (index % WORD_BITS);
    }

    pub fn merge(&mut self, other: &Self) {
        self.words.iter_mut().zip(other.words).for_each(|(word, other_word)| *word |= other_word);
        if let Some(overflow) = &other.overflow {
            self.overflow.get_or_insert_default().merge(overflow);
        }
    }

    pub fn contains(&self, rule: RuleId) -> bool {
        let index = rule.index();
        self.iter_words().nth(index / WORD_BITS).is_some_and(|word| word >> (index % WORD_BITS) & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The recorded rules, in the order of `catalog`.
    pub fn iter<'a>(&'a self, catalog: &'a RuleCatalog) -> impl Iterator<Item = RuleId> {
        self.iter_words().enumerate().flat_map(move |(word_index, word)| {
            let clear_lowest_bit = |word: &u64| Some(word & word.wrapping_sub(1));
            let remainders = std::iter::successors(Some(word), clear_lowest_bit).take_while(|word| *word != 0);
            remainders.map(move |word| catalog.as_slice()[word_index * WORD_BITS + word.trailing_zeros() as usize])
        })
    }

    fn iter_words(&self) -> impl Iterator<Item = u64> {
        std::iter::successors(Some(self), |block| block.overflow.as_deref()).flat_map(|block| block.words)
    }
}

impl From<Option<RuleId>> for RuleTrace {
    fn from(rule: Option<RuleId>) -> Self {
        Self::default() + rule
    }
}

impl From<RuleId> for RuleTrace {
    fn from(rule: RuleId) -> Self {
        Self::default() + rule
    }
}

impl From<&RuleTrace> for RuleTrace {
    fn from(trace: &RuleTrace) -> Self {
        trace.clone()
    }
}

impl AddAssign<RuleId> for RuleTrace {
    fn add_assign(&mut self, rule: RuleId) {
        self.record(rule);
    }
}

impl AddAssign<Option<RuleId>> for RuleTrace {
    fn add_assign(&mut self, rule: Option<RuleId>) {
        self.record(rule);
    }
}

impl AddAssign<&RuleTrace> for RuleTrace {
    fn add_assign(&mut self, other: &RuleTrace) {
        self.merge(other);
    }
}

impl AddAssign for RuleTrace {
    fn add_assign(&mut self, other: RuleTrace) {
        self.merge(&other);
    }
}

macro_rules! impl_add {
    ($($type:ty),*) => {$(
        impl<T> Add<T> for $type
        where
            RuleTrace: AddAssign<T>,
        {
            type Output = RuleTrace;

            fn add(self, addition: T) -> RuleTrace {
                let mut trace: RuleTrace = self.into();
                trace += addition;
                trace
            }
        }
    )*};
}

impl_add!(RuleTrace, &RuleTrace, RuleId);

/// How a shared step cites a client's rules without knowing them: the rule for each input feature that the step meets.
#[derive(Clone, Copy, Debug)]
pub struct Citations<'a, Feature>(pub &'a [(Feature, RuleId)]);

impl<Feature: PartialEq> Citations<'_, Feature> {
    pub fn get(&self, feature: Feature) -> Option<RuleId> {
        self.0.iter().find(|(cited_feature, _)| *cited_feature == feature).map(|(_, rule)| *rule)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Basis, Rule};

    #[test]
    fn trace_holds_any_number_of_rules() {
        let create_rule = |_| RuleId(Box::leak(Box::new(Rule::new(Basis::Observed, "id", "", ""))));
        let catalog = RuleCatalog::new((0..2000).map(create_rule).collect());
        let [first, middle, last] = [0, 700, 1999].map(|index| catalog.as_slice()[index]);
        let trace = last + (first + middle);
        assert_eq!(trace.iter(&catalog).collect::<Vec<_>>(), [first, middle, last]);
        assert!(trace.contains(last) && !RuleTrace::from(first).contains(last));
    }
}
