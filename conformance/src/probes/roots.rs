//! The directories in which the probes put skills. Their session starts two levels below a repository's root.

use std::collections::BTreeSet;

use skillsim_model::clients::generic::ClientProfile;
use skillsim_model::clients::generic::roots::{COMMON_DIRECTORIES, Level, LevelOrder};
use skillsim_sim::generate::variants::MAIN_CHECKOUT;

pub(super) const WORKING_DIRECTORY: &str = "apps/web";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Location {
    WorkingDirectory,
    Parent,
    RepositoryRoot,
    AboveRepository,
    Subdirectory,
    Home,
    MainWorkingDirectory,
    MainParent,
    MainRoot,
}

impl Location {
    pub const IN_PROJECT: [Self; 5] =
        [Self::WorkingDirectory, Self::Parent, Self::RepositoryRoot, Self::AboveRepository, Self::Subdirectory];
    pub const IN_MAIN_CHECKOUT: [Self; 3] = [Self::MainWorkingDirectory, Self::MainParent, Self::MainRoot];

    /// The locations that `level` stands for, highest precedence first.
    pub fn list_for_level(level: Level, order: LevelOrder) -> Vec<Self> {
        let mut locations = match level {
            Level::WorkingDirectory => vec![Self::WorkingDirectory],
            Level::Ancestors => Self::IN_PROJECT[..3].into(),
            Level::AllAncestors => Self::IN_PROJECT[..4].into(),
            Level::RepositoryRoot => vec![Self::RepositoryRoot],
            Level::BothEnds => vec![Self::WorkingDirectory, Self::RepositoryRoot],
            Level::MainCheckout => Self::IN_MAIN_CHECKOUT.into(),
            Level::Home => vec![Self::Home],
        };
        if order == LevelOrder::OutermostFirst {
            locations.reverse();
        }
        locations
    }
}

/// A skills directory of a probe.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Root {
    pub path: String,
    pub location: Location,
}

impl Root {
    pub fn new(location: Location, path: &str) -> Self {
        Self { path: path.to_owned(), location }
    }

    pub fn to_scenario_path(&self) -> String {
        let prefix = match self.location {
            Location::WorkingDirectory | Location::MainWorkingDirectory => "apps/web/",
            Location::Parent | Location::MainParent => "apps/",
            Location::RepositoryRoot | Location::MainRoot => "",
            Location::AboveRepository => "/",
            Location::Subdirectory => "apps/web/ui/",
            Location::Home => "~/",
        };
        let path = format!("{prefix}{}", self.path);
        if self.is_in_main_checkout() { format!("{MAIN_CHECKOUT}/{path}") } else { path }
    }

    pub fn is_in_main_checkout(&self) -> bool {
        Location::IN_MAIN_CHECKOUT.contains(&self.location)
    }

    /// A skill name that no other root has.
    pub fn format_skill_name(&self) -> String {
        format!("root-{:08x}", skillsim_sim::marker::compute_stable_hash(self.to_scenario_path().as_bytes()) as u32)
    }
}

/// The roots that `profile` reads in the probes' layout.
pub fn list_profile_roots(profile: &ClientProfile) -> BTreeSet<Root> {
    let expand_level = |(level, path)| {
        Location::list_for_level(level, LevelOrder::default())
            .into_iter()
            .map(move |location| Root::new(location, path))
    };
    profile.list_roots().flat_map(expand_level).collect()
}

/// The usual roots under the common directories and `config_directories`, and the paths of `known_profile`, at every
/// location.
pub fn list_candidate_roots(config_directories: &[String], known_profile: &ClientProfile) -> BTreeSet<Root> {
    let known_directories = known_profile.list_own_directories();
    let own_directories = config_directories.iter().chain(&known_directories).map(String::as_str);
    let (mut project_paths, mut home_paths) = (vec!["skills".to_owned()], Vec::new());
    for directory in COMMON_DIRECTORIES.into_iter().chain(own_directories.clone()) {
        project_paths.push(format!("{directory}/skills"));
        home_paths.push(format!("{directory}/skills"));
        home_paths.push(format!(".config/{}/skills", directory.trim_start_matches('.')));
    }
    home_paths.extend(own_directories.map(|directory| format!("{directory}/agent/skills")));
    for (level, path) in known_profile.list_roots() {
        if level == Level::Home { &mut home_paths } else { &mut project_paths }.push(path.to_owned());
    }
    let project_roots =
        project_paths.iter().flat_map(|path| Location::IN_PROJECT.map(|location| Root::new(location, path)));
    project_roots.chain(home_paths.iter().map(|path| Root::new(Location::Home, path))).collect()
}

/// The project paths of `candidates`, at each location of the main checkout.
pub fn list_main_checkout_roots(candidates: &BTreeSet<Root>) -> BTreeSet<Root> {
    let project_roots = candidates.iter().filter(|root| root.location != Location::Home);
    project_roots.flat_map(|root| Location::IN_MAIN_CHECKOUT.map(|location| Root::new(location, &root.path))).collect()
}
