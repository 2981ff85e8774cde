//! Expands the placeholders of a [`GeneratorProfile`](super::GeneratorProfile).
//!
//! In a string, `$(a|b)` is one of the alternatives, `$(1..9)` is a number in that range, and `$(word)` is one of the
//! profile's `variables` or a value of [`Generator::sample_variable`]. Placeholders can be nested. In a JSON value,
//! `{any: […]}` is one item, `{subset: […]}` is some of the items, and `{number: TEXT}` is the expanded text as a number.

use serde_json::Value;

use super::Generator;
use super::generator::to_absolute_path;

const FILES: &str = "$(directory)/$(a.ts|src/b.ts|src/app.tsx|notes.md|main.go)";
const ARGUMENTS: &str =
    " $(one|one two three|\"two words\" it's|\"a b\" 'c'|$1 $ARGUMENTS $$5|!`echo six` now!|a\\ b 'c d|/lint now)";

impl Generator {
    pub(super) fn expand_value(&self, template: &Value) -> Value {
        let expand_all = |items: &[Value]| items.iter().map(|item| self.expand_value(item)).collect();
        match template {
            Value::String(text) => self.expand_text(text).into(),
            Value::Array(items) => expand_all(items),
            Value::Object(map) => match map.iter().next().map(|(key, value)| (key.as_str(), value)) {
                Some(("any", Value::Array(items))) => self.expand_value(&items[self.sample(0..items.len())]),
                Some(("subset", Value::Array(items))) => expand_all(&self.sample_subset(items, 55)),
                Some(("number", Value::String(text))) => self.expand_text(text).parse().expect("`number` is numeric"),
                _ => map.iter().map(|(key, value)| (self.expand_text(key), self.expand_value(value))).collect(),
            },
            _ => template.clone(),
        }
    }

    pub(super) fn expand_text(&self, template: &str) -> String {
        let Some((before, after)) = template.split_once("$(") else { return template.to_owned() };
        let (mut depth, mut start, mut alternatives) = (0, 0, Vec::new());
        for (index, delimiter) in after.match_indices(['(', '|', ')']) {
            match (delimiter, depth) {
                ("(", _) => depth += 1,
                (")", 1..) => depth -= 1,
                (_, 0) => alternatives.push(&after[std::mem::replace(&mut start, index + 1)..index]),
                _ => {}
            }
            if delimiter == ")" && start == index + 1 {
                break;
            }
        }
        let value = match alternatives[..] {
            [name] => self.sample_variable(name),
            _ => self.expand_text(self.sample_item(&alternatives)),
        };
        format!("{before}{value}{}", self.expand_text(&after[start..]))
    }

    /// Paths are absolute. Panics if `variable` is unknown.
    fn sample_variable(&self, variable: &str) -> String {
        let sample_name = || {
            self.last_name.replace(self.sample_item(&self.invocable_names));
            self.last_name.borrow().clone()
        };
        let is_unusual_boolean = || self.sample_feature("unusual booleans", 25, 60);
        match variable {
            "config" => to_absolute_path(&self.config_directory),
            "cwd" => to_absolute_path(&self.cwd),
            "project" => to_absolute_path(&self.directories[0]),
            "directory" => to_absolute_path(&self.sample_item(&self.directories)),
            "file" => self.expand_text(FILES),
            "root" => to_absolute_path(&self.sample_item(&self.roots).path),
            "skill" => {
                self.try_sample_item(&self.skills).map_or("/missing".into(), |skill| to_absolute_path(&skill.path))
            }
            "skill-file" => {
                self.sample_skill_file(self.try_sample_item(&self.names).filter(|_| self.sample_bool(50)).as_deref())
            }
            "base-name" => self.sample_item(&self.names),
            "name" => sample_name(),
            // The value of the latest `$(name)`.
            "same" => self.last_name.borrow().clone(),
            "spaced-name" => sample_name().replacen(':', " ", 1),
            "typed" => {
                let name = sample_name();
                self.profile.typed_names.get(&name).cloned().unwrap_or(name)
            }
            "subagent" => self.sample_item(&self.subagent_names),
            "arguments" => self.expand_text(if self.sample_feature("placeholders", 45, 70) { ARGUMENTS } else { "" }),
            "true" if is_unusual_boolean() => self.expand_text("$(True|yes|ON|1|\"true\"|true # why|y)"),
            "false" if is_unusual_boolean() => self.expand_text("$(False|no|off|0|\"false\"|false # why||never)"),
            "true" | "false" => variable.to_owned(),
            _ if let Some((Ok(min), Ok(max))) =
                variable.split_once("..").map(|(min, max)| (min.parse::<u32>(), max.parse())) =>
            {
                self.sample(min..=max).to_string()
            }
            _ => self.expand_text(&self.sample_item(&self.profile.variables[variable])),
        }
    }
}
