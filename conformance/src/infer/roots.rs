//! From the observed roots and their order to the root groups of a profile.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use skillsim_model::clients::generic::roots::{Level, LevelOrder, RootGroup, WithoutRepository};
use strum::VariantArray;

use crate::observe::Observation;
use crate::probes::{self, Location, Root};

/// Returns the `candidates` whose own skill is listed.
pub fn find_loaded_roots(candidates: &BTreeSet<Root>, observation: &Observation) -> BTreeSet<Root> {
    let is_loaded = |root: &&Root| !probes::get_listed_files(observation, &root.format_skill_name()).is_empty();
    candidates.iter().filter(is_loaded).cloned().collect()
}

/// Returns, for each of [`probes::list_pairs`], the root whose copy is the only one listed, or else the one that ran.
pub fn find_pair_winners<'r>(roots: &'r BTreeSet<Root>, observations: &[Observation]) -> Vec<Option<&'r Root>> {
    let find_winner = |(index, (name, pair)): (usize, (String, [&'r Root; 2]))| {
        let find_root =
            |files: &[String]| pair.into_iter().find(|root| files == [format!("{}/{name}", root.to_scenario_path())]);
        find_root(probes::get_listed_files(observations.first()?, &name))
            .or_else(|| find_root(probes::get_invoked_files(observations.get(index)?)))
    };
    probes::list_pairs(roots).into_iter().enumerate().map(find_winner).collect()
}

/// Returns the groups that expand to `roots`, in the order of their numbers of `winners`.
pub(super) fn build_groups(
    roots: &BTreeSet<Root>,
    winners: &[Option<&Root>],
    roots_without_repository: &BTreeSet<Root>,
) -> Vec<RootGroup> {
    let mut remaining = Vec::from_iter(roots.iter().cloned());
    remaining.sort_by_cached_key(|root| Reverse(winners.iter().filter(|winner| **winner == Some(root)).count()));
    let get_without_repository = |root: &Root| {
        let is_loaded = |location| roots_without_repository.contains(&Root::new(location, &root.path));
        match root.location {
            _ if root.location == Location::Home || root.is_in_main_checkout() => WithoutRepository::default(),
            _ if is_loaded(Location::Parent) => WithoutRepository::AllAncestors,
            _ if is_loaded(Location::WorkingDirectory) => WithoutRepository::WorkingDirectory,
            _ => WithoutRepository::None,
        }
    };
    let mut groups = Vec::new();
    while let Some(first) = remaining.first().cloned() {
        let without_repository = get_without_repository(&first);
        let is_sibling =
            |root: &&Root| root.location == first.location && get_without_repository(root) == without_repository;
        let paths: Vec<_> = remaining.iter().take_while(is_sibling).map(|root| root.path.clone()).collect();
        let mut candidates = Vec::new();
        for (level, order) in
            Level::VARIANTS.iter().flat_map(|level| LevelOrder::VARIANTS.iter().map(|order| (*level, *order)))
        {
            let create_group = |count| RootGroup { level, paths: paths[..count].into(), without_repository, order };
            candidates.extend((1..=paths.len()).map(create_group));
        }
        // The best group is the longest prefix of `remaining` that leaves no directory which only it can cover.
        let compute_score = |group: &RootGroup| {
            let expansion = expand_group(group);
            let is_stranded = |root: &&Root| {
                matches!(root.location, Location::Parent | Location::AboveRepository)
                    && (group.paths.contains(&root.path) && group.level.is_in_checkout() && !expansion.contains(root))
            };
            let is_available = expansion.contains(&first) && expansion.iter().all(|root| remaining.contains(root));
            let stranded_count = remaining.iter().filter(is_stranded).count();
            is_available.then(|| (Reverse(stranded_count), remaining.starts_with(&expansion), expansion.len()))
        };
        match candidates
            .into_iter()
            .rev()
            .filter_map(|group| Some((compute_score(&group)?, group)))
            .max_by_key(|(score, _)| *score)
        {
            Some((_, group)) => {
                remaining.retain(|root| !expand_group(&group).contains(root));
                groups.push(group);
            }
            // No level has this root, so it is reported as a residual.
            None => drop(remaining.remove(0)),
        }
    }
    groups
}

fn expand_group(group: &RootGroup) -> Vec<Root> {
    let locations = Location::list_for_level(group.level, group.order).into_iter();
    locations.flat_map(|location| group.paths.iter().map(move |path| Root::new(location, path))).collect()
}
