//! The steps of a session.

use super::Generator;
use super::generator::join_path;
use super::profile::{StepTemplate, UnspecifiedInput, Watcher};
use crate::scenario::{OrderedMap, Step};

impl Generator {
    pub(super) fn add_steps(&mut self) {
        let profile = self.profile;
        let is_enabled = |template: &&StepTemplate| {
            let is_invocation =
                template.when.is_none() && ["type", "call"].iter().any(|key| template.step.get(key).is_some());
            (is_invocation || !self.is_for_library())
                && template.when.iter().all(|condition| self.sample_condition(condition))
                && !self.sample_condition(&template.unless)
        };
        let templates: Vec<_> =
            profile.steps.iter().filter(is_enabled).flat_map(|template| vec![template; template.weight]).collect();
        self.roots.retain(|root| {
            profile.startup_only_root.iter().all(|name| !root.path.ends_with(name) || root.path == join_path("~", name))
        });
        let allows_bare_change = !self.is_for_library() && !self.is_excluded(UnspecifiedInput::ChangeWithoutReload);
        self.scenario.steps.insert(0, Step::default());
        if allows_bare_change && profile.watcher != Watcher::Immediate && self.has_feature("watcher", 3) {
            let change = OrderedMap(Vec::from_iter(self.sample_change()));
            self.scenario.steps.push(Step { change, ..Step::default() });
        }
        for _ in 0..self.sample_count(3, if self.scenario.launch.terminal { 6 } else { 9 }) {
            let template = self.sample_item(&templates);
            let mut step: Step = serde_json::from_value(self.expand_value(&template.step)).expect("`step` is valid");
            step.args =
                step.args.map(|arguments| arguments.trim().to_owned()).filter(|arguments| !arguments.is_empty());
            let accepts_change = allows_bare_change && profile.watcher == Watcher::None;
            if template.change || accepts_change && self.sample_feature("changes", 60, 35) {
                step.change.0.extend(self.sample_change());
            }
            if template.change && profile.watcher == Watcher::Immediate && self.has_feature("watcher", 8) {
                step.r#do = None;
            }
            let has_missing_file = self.sample_bool(30);
            let directories = step.cd.iter().chain(&step.add_dir).map(|directory| join_path(directory, "notes.md"));
            // Some reads are of a missing file.
            let read_file = step.read.iter().filter(|_| !has_missing_file);
            for file in read_file.chain(&step.search).chain(&step.mention).cloned().chain(directories) {
                self.add_entry(file, "text\n");
            }
            self.scenario.steps.push(step);
        }
    }
}
