//! The rule that each field and root of a profile yields: its statement and its mutant.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::profile::{ClientProfile, Field};
use super::roots::{Level, LevelOrder, RootGroup, WithoutRepository};
use crate::rules::Basis;
use crate::types::is_default;

/// A rule that replaces the generated rules of its `fields` and `roots`. With neither, it overrides the generated rule
/// that has its `id`; if there is none, it only records a statement.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RuleDefinition {
    pub id: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fields: Vec<Field>,
    /// The paths of the profile's roots, by level.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roots: BTreeMap<Level, Vec<String>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub basis: Option<Basis>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub source: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub statement: Option<String>,
}

impl RuleDefinition {
    pub fn list_roots(&self) -> impl Iterator<Item = (Level, &str)> {
        self.roots.iter().flat_map(|(level, paths)| paths.iter().map(|path| (*level, path.as_str())))
    }

    pub fn has_effect(&self) -> bool {
        !self.fields.is_empty() || self.list_roots().next().is_some()
    }

    pub(super) fn generate_statement(&self, profile: &ClientProfile) -> String {
        let roots = self
            .list_roots()
            .map(|(level, path)| format!("Skills load from `{path}` in {}.", level.describe_directories()));
        roots.chain(self.fields.iter().map(|field| describe_field(profile, *field))).collect::<Vec<_>>().join(" ")
    }

    /// This rule's mutant: `profile` without the rule's roots, and with another value in each of its fields.
    pub fn mutate_profile(&self, profile: &ClientProfile) -> ClientProfile {
        let mut mutant = profile.clone();
        for RootGroup { level, paths, .. } in &mut mutant.roots {
            paths.retain(|path| !self.roots.get(level).is_some_and(|removed| removed.contains(path)));
        }
        self.fields.iter().for_each(|field| mutate_field(&mut mutant, *field));
        mutant
    }
}

/// One rule for each root, and for each field that states something about `profile`.
pub(super) fn generate_rules(profile: &ClientProfile) -> Vec<RuleDefinition> {
    let mut ids = FxHashSet::default();
    let root_rules = profile.list_roots().enumerate().map(|(index, (level, path))| {
        let words: Vec<_> = path.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let id = format!("root-{level}-{}", words.join("-").to_lowercase());
        let id = if ids.insert(id.clone()) { id } else { format!("{id}-{index}") };
        RuleDefinition { id, roots: [(level, vec![path.to_owned()])].into(), ..RuleDefinition::default() }
    });
    let fields = Field::VARIANTS.iter().filter(|field| profile.has_effect(**field) && is_stated(profile, **field));
    let create_rule =
        |field: &Field| RuleDefinition { id: field.to_string(), fields: vec![*field], ..Default::default() };
    root_rules.chain(fields.map(create_rule)).collect()
}

/// Few clients have these features, so a profile that omits one makes no statement about it.
fn is_stated(profile: &ClientProfile, field: Field) -> bool {
    match field {
        Field::UntrustedProject | Field::HomeInCloud | Field::HomeInRoutine => profile.get_choice(field) != Some(0),
        Field::NestedRoots | Field::PathsKey | Field::PendingCopy | Field::FileChanges => {
            profile.get_choice(field) != Some(0)
        }
        Field::TypedPrefix => profile.typed_prefix.is_some(),
        Field::MaxDepth => profile.max_depth.is_some(),
        Field::ExcludedDirectories => !profile.excluded_directories.is_empty(),
        Field::HiddenDirectoriesExcept => !profile.hidden_directories_except.is_empty(),
        Field::FileNameExcept => !profile.file_name_except.is_empty(),
        Field::LooseFilesExcept => !profile.loose_files_except.is_empty(),
        Field::SyncedRoots => !profile.synced_roots.is_empty(),
        Field::BundledSkills => !profile.bundled_skills.is_empty(),
        _ => true,
    }
}

fn describe_field(profile: &ClientProfile, field: Field) -> String {
    let join_groups = |describe: fn(&RootGroup) -> Option<String>| {
        let describe_group = |group: &RootGroup| Some(format!("{} {}", quote_all(&group.paths), describe(group)?));
        profile.roots.iter().filter_map(describe_group).collect::<Vec<_>>().join("; ")
    };
    match field {
        Field::AncestorSearch => format!(
            "Skills also load from above the working directory: {}.",
            join_groups(|group| group
                .level
                .has_several_directories()
                .then(|| format!("in {}", group.level.describe_directories())))
        ),
        Field::WithoutRepository => format!(
            "Outside a repository, the project's skills directories are: {}.",
            join_groups(|group| {
                let directories =
                    group.get_level_without_repository().map_or("no directory", Level::describe_directories);
                group.level.is_in_checkout().then(|| format!("in {directories}"))
            })
        ),
        Field::Precedence => format!(
            "The order of precedence is: {}.",
            join_groups(|group| {
                let order = match group.order {
                    _ if !group.level.has_several_directories() => "",
                    LevelOrder::NearestFirst => ", nearest first",
                    LevelOrder::OutermostFirst => ", outermost first",
                };
                Some(format!("in {}{order}", group.level.describe_directories()))
            })
        ),
        Field::TypedPrefix => match &profile.typed_prefix {
            Some(prefix) => format!("A message that starts with `{prefix}NAME` runs the skill of that name."),
            None => "The user cannot run a skill by typing its name.".to_owned(),
        },
        Field::MaxDepth => match profile.max_depth {
            Some(depth) => format!("A skill's directory is at most {depth} levels below its skills directory."),
            None => "The depth of a recursive scan has no limit.".to_owned(),
        },
        Field::ExcludedDirectories => {
            format!("Directories with these names are not scanned: {}.", quote_all(&profile.excluded_directories))
        }
        Field::HiddenDirectoriesExcept => {
            format!(
                "A directory whose name starts with `.` is not scanned in {}.",
                quote_all(&profile.hidden_directories_except)
            )
        }
        Field::FileNameExcept => {
            format!("A file such as `skill.md` does not load from {}.", quote_all(&profile.file_name_except))
        }
        Field::LooseFilesExcept => {
            format!("A file such as `deploy.md` does not load from {}.", quote_all(&profile.loose_files_except))
        }
        Field::SyncedRoots => {
            format!(
                "If the user syncs skills, a cloud session has these home roots: {}.",
                quote_all(&profile.synced_roots)
            )
        }
        Field::BundledSkills => format!("These skills ship with the client: {}.", quote_all(&profile.bundled_skills)),
        _ => profile.get_choice(field).map(|index| field.list_choices()[index].to_owned()).unwrap_or_default(),
    }
}

fn quote_all(items: &[String]) -> String {
    items.iter().map(|item| format!("`{item}`")).collect::<Vec<_>>().join(", ")
}

fn mutate_field(profile: &mut ClientProfile, field: Field) {
    match field {
        Field::AncestorSearch => {
            let groups = profile.roots.iter_mut().filter(|group| group.level.has_several_directories());
            groups.for_each(|group| group.level = Level::WorkingDirectory);
        }
        Field::WithoutRepository => {
            for RootGroup { without_repository, .. } in &mut profile.roots {
                *without_repository = match without_repository {
                    WithoutRepository::WorkingDirectory => WithoutRepository::AllAncestors,
                    _ => WithoutRepository::WorkingDirectory,
                };
            }
        }
        Field::Precedence => {
            profile.roots.reverse();
            for RootGroup { paths, order, .. } in &mut profile.roots {
                paths.reverse();
                *order = match order {
                    LevelOrder::NearestFirst => LevelOrder::OutermostFirst,
                    LevelOrder::OutermostFirst => LevelOrder::NearestFirst,
                };
            }
        }
        Field::TypedPrefix => profile.typed_prefix = profile.typed_prefix.is_none().then(|| "/".to_owned()),
        Field::MaxDepth => profile.max_depth = profile.max_depth.xor(Some(NonZeroUsize::MIN)),
        Field::ExcludedDirectories => profile.excluded_directories.clear(),
        Field::HiddenDirectoriesExcept => profile.hidden_directories_except.clear(),
        Field::FileNameExcept => profile.file_name_except.clear(),
        Field::LooseFilesExcept => profile.loose_files_except.clear(),
        Field::SyncedRoots => profile.synced_roots.clear(),
        Field::BundledSkills => profile.bundled_skills.clear(),
        _ => profile.set_choice(field, usize::from(profile.get_choice(field) == Some(0))),
    }
}
