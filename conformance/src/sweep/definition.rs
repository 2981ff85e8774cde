//! The sweep file format, and the scenario for a set of its entries.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use skillsim_model::fs::strip_bom;
use skillsim_model::parse::yaml;
use skillsim_sim::Plan;
use skillsim_sim::scenario::{OrderedMap, Scenario};

use super::SweepError;
use crate::drivers::merge_json;

/// The placeholder for an entry's own id, with which a group gives each entry separate files and skill names.
const ID_PLACEHOLDER: &str = "{{id}}";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    pub client: String,
    /// The keys of a scenario, without `title`, `client` and expectations.
    probe: Map<String, Value>,
    groups: Vec<Group>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Group {
    name: String,
    /// Scenario keys that are merged into the probe, once for each entry of a session.
    setup: Map<String, Value>,
    /// The JSON or TOML files in which each of `keys` is tried.
    files: Vec<String>,
    keys: OrderedMap<Vec<Value>>,
    variables: OrderedMap<Vec<String>>,
    /// Named sets of scenario keys, for inputs that are not one value.
    cases: OrderedMap<Map<String, Value>>,
}

/// One value of one key or variable, or one case.
#[derive(Clone, Debug)]
pub struct SweepEntry {
    pub name: String,
    pub(super) id: String,
    pub(super) group_index: usize,
    /// The values to set, each with its path in the scenario.
    assignments: Vec<(Vec<String>, Value)>,
}

impl SweepEntry {
    /// Whether either entry would overwrite a value of the other.
    pub(super) fn conflicts_with(&self, other: &Self) -> bool {
        let overlaps = |left: &[String], right: &[String]| left.starts_with(right) || right.starts_with(left);
        self.assignments.iter().any(|(left, _)| other.assignments.iter().any(|(right, _)| overlaps(left, right)))
    }
}

impl Sweep {
    pub fn parse(file: &str, text: &str) -> Result<Self, SweepError> {
        let sweep: Self =
            yaml::from_str(strip_bom(text)).map_err(|cause| SweepError::Syntax { file: file.to_owned(), cause })?;
        match sweep.groups.iter().find(|group| group.files.is_empty() != group.keys.0.is_empty()) {
            Some(group) => Err(SweepError::UnpairedKeys { file: file.to_owned(), group: group.name.clone() }),
            None => Ok(sweep),
        }
    }

    pub fn list_entries(&self) -> Vec<SweepEntry> {
        let mut entries = Vec::new();
        for (group_index, group) in self.groups.iter().enumerate() {
            let mut add_entry = |description: String, assignments: Vec<(Vec<&str>, Value)>| {
                let id = format!("e{:04}", entries.len());
                let substitute_path =
                    |path: Vec<&str>| path.iter().map(|key| key.replace(ID_PLACEHOLDER, &id)).collect();
                let assignments =
                    assignments.into_iter().map(|(path, value)| (substitute_path(path), substitute_id(&value, &id)));
                let (name, assignments) = (format!("{}: {description}", group.name), assignments.collect());
                entries.push(SweepEntry { name, id, group_index, assignments });
            };
            for file in &group.files {
                for (key, values) in &group.keys.0 {
                    for value in values {
                        let path = ["tree", file, "json"].into_iter().chain(key.split('.')).collect();
                        add_entry(format!("{key} = {value} in {file}"), vec![(path, value.clone())]);
                    }
                }
            }
            for (variable, values) in &group.variables.0 {
                for value in values {
                    add_entry(format!("{variable}={value}"), vec![(vec!["launch", "env", variable], json!(value))]);
                }
            }
            for (name, case) in &group.cases.0 {
                let assignments = case.iter().flat_map(|(key, value)| match value.as_object() {
                    Some(map) => map.iter().map(|(child, value)| (vec![&**key, child], value.clone())).collect(),
                    None => vec![(vec![&**key], value.clone())],
                });
                add_entry(name.clone(), assignments.collect());
            }
        }
        entries
    }

    /// The probe with the `setup` of each of `entries`, and with their values if `assigns_values`.
    pub(super) fn build_plan(&self, entries: &[&SweepEntry], assigns_values: bool) -> Result<Plan, SweepError> {
        let name = entries.first().map_or("probe", |entry| &entry.name);
        let to_error = |cause: &dyn std::error::Error| SweepError::InvalidEntry {
            name: name.to_owned(),
            cause: cause.to_string(),
        };
        let mut scenario = json!({ "title": name, "client": self.client });
        merge_json(&mut scenario, self.probe.clone().into());
        for entry in entries {
            merge_json(&mut scenario, substitute_id(&self.groups[entry.group_index].setup.clone().into(), &entry.id));
        }
        for (path, value) in entries.iter().filter(|_| assigns_values).flat_map(|entry| &entry.assignments) {
            *path.iter().fold(&mut scenario, |parent, key| get_or_insert_child(parent, key)) = value.clone();
        }
        let tree = scenario.get_mut("tree").and_then(Value::as_object_mut).into_iter().flatten();
        for (_, file) in tree.filter(|(path, file)| path.ends_with(".toml") && file["json"].is_object()) {
            *file = json!({ "text": toml::to_string(&file["json"]).map_err(|cause| to_error(&cause))? });
        }
        let scenario: Scenario = serde_json::from_value(scenario).map_err(|cause| to_error(&cause))?;
        Plan::new(&scenario).map_err(|cause| to_error(&cause))
    }
}

fn substitute_id(value: &Value, id: &str) -> Value {
    serde_json::from_str(&value.to_string().replace(ID_PLACEHOLDER, id)).expect("an id needs no escaping in JSON")
}

/// A decimal `key` indexes an array. Any other parent becomes an object.
fn get_or_insert_child<'v>(parent: &'v mut Value, key: &str) -> &'v mut Value {
    if let Some(index) = key.parse::<usize>().ok().filter(|index| parent.get(index).is_some()) {
        return &mut parent[index];
    }
    if !parent.is_object() {
        *parent = json!({});
    }
    &mut parent[key]
}
