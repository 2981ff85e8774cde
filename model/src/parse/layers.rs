//! Settings that are merged from several sources, with the source of each value.

use serde_json::Value;

use super::schema::Violation;
use crate::fs::AbsolutePath;
use crate::rules::{RuleId, RuleTrace};
use crate::types::{ConfigIssue, ConfigIssueKind, Rejection, SettingLocation};

/// The settings of one file or variable.
#[derive(Clone, Debug)]
pub struct Layer {
    pub source: SettingLocation,
    pub value: Value,
    /// The rule by which the client reads `source`.
    pub rule: RuleId,
}

#[derive(Clone, Debug, Default)]
pub struct Layers {
    /// Lowest precedence first.
    pub layers: Vec<Layer>,
    pub merged: Value,
}

impl Layers {
    /// Adds `layer` with the highest precedence.
    pub fn add_layer(&mut self, layer: Layer) {
        merge_objects(&mut self.merged, layer.value.clone());
        self.layers.push(layer);
    }

    /// Where the merged value at `key_path` was set, or else its nearest parent, and the rule of that layer.
    pub fn locate_value(&self, key_path: &[impl AsRef<str>]) -> Option<(SettingLocation, RuleId)> {
        let count_present_keys = |layer: &&Layer| {
            let values = key_path.iter().scan(&layer.value, |value, key| {
                let index = key.as_ref().parse::<usize>().ok();
                *value = value.get(key.as_ref()).or_else(|| value.get(index?))?;
                Some(())
            });
            values.count()
        };
        let layer = self.layers.iter().max_by_key(count_present_keys)?;
        Some((layer.source.join(key_path), layer.rule))
    }

    /// An issue with the merged value at `key_path`.
    pub fn create_issue(
        &self,
        key_path: &[impl AsRef<str>],
        kind: ConfigIssueKind,
        rules: impl Into<RuleTrace>,
    ) -> Option<ConfigIssue> {
        let (location, rule) = self.locate_value(key_path)?;
        Some(ConfigIssue { location, kind, rules: rules.into() + rule })
    }
}

impl SettingLocation {
    /// The file at `path` as a whole.
    pub fn from_path(path: &AbsolutePath) -> Self {
        Self::File { path: path.to_owned(), key_path: Vec::new() }
    }

    /// The value at `keys` below this one. A variable or flag has no parts.
    pub fn join(&self, keys: &[impl AsRef<str>]) -> Self {
        let mut location = self.clone();
        if let Self::File { key_path, .. } = &mut location {
            key_path.extend(keys.iter().map(|key| key.as_ref().to_owned()));
        }
        location
    }
}

impl Violation {
    /// This violation as an issue in `source`.
    pub fn to_issue(&self, source: &SettingLocation, consequence: Rejection, rule: RuleId) -> ConfigIssue {
        let kind = ConfigIssueKind::InvalidValue { expected: self.expected, consequence };
        ConfigIssue { location: source.join(&self.key_path), kind, rules: rule.into() }
    }
}

/// Merges objects recursively. Any other value of `overrides` replaces the old one, and a key keeps its position.
pub fn merge_objects(target: &mut Value, overrides: Value) {
    match (target, overrides) {
        (Value::Object(target), Value::Object(overrides)) => {
            for (key, value) in overrides {
                merge_objects(target.entry(key).or_insert(Value::Null), value);
            }
        }
        (target, overrides) => *target = overrides,
    }
}

/// The entries of `value`, or none if it is not an object.
pub fn list_entries(value: &Value) -> impl DoubleEndedIterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}
