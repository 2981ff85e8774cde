//! Finds the release in which an outcome changed.

use skillsim_model::Release;

use crate::Result;

#[derive(Clone, Debug, thiserror::Error)]
pub enum BisectError {
    #[error("bisection requires two releases, and the range has {release_count}")]
    TooFewReleases { release_count: usize },
    #[error("the outcome on {release} varies from run to run, so it cannot be bisected")]
    FlakyOutcome { release: Release },
}

/// Two adjacent releases, each with its outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change<T> {
    pub before: (Release, T),
    pub first: (Release, T),
}

/// Returns the first of `releases` whose outcome differs from that of the oldest, assuming that outcomes do not change
/// back, or `None` if the oldest and the newest agree. The two releases at the change run twice, to detect flakiness.
pub fn find_first_change<T: PartialEq>(
    releases: &[Release],
    mut get_outcome: impl FnMut(Release) -> Result<T>,
) -> Result<Option<Change<T>>> {
    let [oldest, .., newest] = *releases else {
        return Err(BisectError::TooFewReleases { release_count: releases.len() }.into());
    };
    let (old, mut new) = (get_outcome(oldest)?, get_outcome(newest)?);
    if old == new {
        return Ok(None);
    }
    let (mut low, mut high) = (0, releases.len() - 1);
    while high - low > 1 {
        let middle = low.midpoint(high);
        match get_outcome(releases[middle])? {
            outcome if outcome == old => low = middle,
            outcome => (high, new) = (middle, outcome),
        }
    }
    for (release, outcome) in [(releases[low], &old), (releases[high], &new)] {
        if get_outcome(release)? != *outcome {
            return Err(BisectError::FlakyOutcome { release }.into());
        }
    }
    Ok(Some(Change { before: (releases[low], old), first: (releases[high], new) }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_releases() -> Vec<Release> {
        (0..40).map(|patch| Release(1, 0, patch * 2)).collect()
    }

    #[test]
    fn finds_every_boundary_in_at_most_ten_runs() {
        for pair in create_releases().windows(2) {
            let mut run_count = 0;
            let change = find_first_change(&create_releases(), |release| {
                run_count += 1;
                Ok(release >= pair[1])
            });
            assert_eq!(change.unwrap(), Some(Change { before: (pair[0], false), first: (pair[1], true) }));
            assert!(run_count <= 10);
        }
    }

    #[test]
    fn finds_first_of_two_changes() {
        let change = find_first_change(&create_releases(), |release| Ok(release.2 / 30)).unwrap().unwrap();
        assert_eq!(change.first, (Release(1, 0, 30), 1));
    }

    #[test]
    fn reports_no_release_for_constant_or_flaky_outcome() {
        assert_eq!(find_first_change(&create_releases(), |_| Ok(1)).unwrap(), None);
        let mut run_count = 0;
        let flaky = find_first_change(&create_releases(), |_| {
            run_count += 1;
            Ok(run_count == 2)
        });
        assert!(matches!(flaky, Err(crate::Error::Bisect(BisectError::FlakyOutcome { .. }))));
    }
}
