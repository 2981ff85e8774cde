//! Applies the patches of a profile to a session.

use serde_json::{Value, json};
use skillsim_model::parse::layers::merge_objects;

use super::Generator;
use super::generator::create_json_file;
use super::profile::{Condition, Patch};
use crate::scenario::Entry;

impl Generator {
    pub(super) fn sample_condition(&self, Condition(feature, session_percent, percent): &Condition) -> bool {
        self.sample_feature(feature, *session_percent, percent.unwrap_or(100))
    }

    pub(super) fn apply_patches(&mut self, patches: &[Patch]) {
        for patch @ Patch { when, unless, .. } in patches {
            let is_selected =
                if patch.restriction { self.has_restriction(&when.0, when.1) } else { self.sample_condition(when) };
            if is_selected && !self.sample_condition(unless) {
                (0..patch.max_count.map_or(1, |max| self.sample_count(1, max))).for_each(|_| self.apply_patch(patch));
            }
        }
    }

    fn apply_patch(&mut self, patch: &Patch) {
        let [files, json_files, lines] = [&patch.files, &patch.json, &patch.lines]
            .map(|template| self.expand_value(template).as_object_mut().map(std::mem::take).unwrap_or_default());
        for (path, entry) in files {
            self.add_entry(path, serde_json::from_value::<Entry>(entry).expect("`files` has valid entries"));
        }
        json_files.into_iter().for_each(|(path, value)| self.merge_json_file(&path, value));
        for (path, line) in lines {
            let line = line.as_str().expect("`lines` has strings");
            let mut lines =
                if let Some(Entry::List(lines)) = self.find_entry(&path) { lines.clone() } else { Vec::new() };
            lines.retain(|old_line| old_line.split('=').next() != line.split('=').next());
            self.add_entry(path, Entry::List([lines, vec![line.to_owned()]].concat()));
        }
        for (_, entry) in self.scenario.tree.0.iter_mut().filter(|_| patch.json_comments) {
            if let Some(json) = get_json(entry) {
                *entry = Entry::Text(format!("// Skills\n{json:#}\n"));
            }
        }
        if !patch.launch.is_null() {
            self.merge_launch_options(self.expand_value(&patch.launch));
        }
        patch.roots.iter().for_each(|root| self.add_root(self.expand_text(root), ""));
        self.invocable_names.extend_from_slice(&patch.names);
    }

    pub(super) fn merge_launch_options(&mut self, overrides: Value) {
        let mut options = json!(self.scenario.launch);
        merge_objects(&mut options, overrides);
        self.scenario.launch = serde_json::from_value(options).expect("`launch` has valid options");
    }

    /// Merges `overrides` into the JSON file at `path`, and creates the file if it is missing.
    pub(super) fn merge_json_file(&mut self, path: &str, overrides: Value) {
        if path == "--settings" {
            return self.merge_launch_options(json!({ "settings": overrides }));
        }
        let mut json = self.find_entry(path).and_then(get_json).unwrap_or_default();
        merge_objects(&mut json, overrides);
        self.add_entry(path, create_json_file(json));
    }
}

fn get_json(entry: &Entry) -> Option<Value> {
    if let Entry::Map(spec) = entry { spec.json.clone() } else { None }
}
