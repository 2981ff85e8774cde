//! The structural shrinker: it removes files, steps, options and lines from a failing scenario.

use proptest::strategy::ValueTree;
use serde_json::Value;

use super::Case;
use crate::Scenario;
use crate::scenario::Entry;

/// Returns the smallest case that is reachable from `case` through cases for which `is_failing` is true.
pub fn shrink_case(case: Case, mut is_failing: impl FnMut(&Case) -> bool) -> Case {
    let mut tree = ScenarioValueTree::new(case);
    let mut has_more = tree.simplify();
    while has_more {
        has_more = if is_failing(&tree.current) { tree.simplify() } else { tree.complicate() };
    }
    tree.current
}

/// Tests each candidate in turn, keeps those that still fail, and repeats until a whole pass keeps none.
#[derive(Debug)]
pub struct ScenarioValueTree {
    current: Case,
    smallest_failing: Case,
    /// The index of `current` among the candidates of `smallest_failing`.
    candidate_index: usize,
    has_shrunk_this_pass: bool,
    is_testing_candidate: bool,
}

impl ScenarioValueTree {
    pub(super) fn new(case: Case) -> Self {
        Self {
            current: case.clone(),
            smallest_failing: case,
            candidate_index: 0,
            has_shrunk_this_pass: false,
            is_testing_candidate: false,
        }
    }

    fn try_next(&mut self) -> bool {
        loop {
            let mut smaller =
                list_candidates(&self.smallest_failing.scenario).into_iter().enumerate().skip(self.candidate_index);
            if let Some((index, case)) = smaller.find_map(|(index, scenario)| Some((index, Case::new(scenario)?))) {
                (self.candidate_index, self.current, self.is_testing_candidate) = (index, case, true);
                return true;
            }
            if !std::mem::take(&mut self.has_shrunk_this_pass) {
                (self.current, self.is_testing_candidate) = (self.smallest_failing.clone(), false);
                return false;
            }
            self.candidate_index = 0;
        }
    }
}

impl ValueTree for ScenarioValueTree {
    type Value = Case;

    fn current(&self) -> Case {
        self.current.clone()
    }

    fn simplify(&mut self) -> bool {
        if self.is_testing_candidate {
            (self.smallest_failing, self.has_shrunk_this_pass) = (self.current.clone(), true);
        }
        self.try_next()
    }

    fn complicate(&mut self) -> bool {
        self.candidate_index += 1;
        self.is_testing_candidate && self.try_next()
    }
}

/// Returns every scenario that is one removal smaller than `scenario`, largest removal first.
fn list_candidates(scenario: &Scenario) -> Vec<Scenario> {
    let mut smaller = Vec::new();
    let mut add_candidate = |edit: &dyn Fn(&mut Scenario)| {
        let mut copy = scenario.clone();
        edit(&mut copy);
        smaller.extend((copy != *scenario && !copy.steps.is_empty()).then_some(copy));
    };
    for range in list_chunks(scenario.tree.0.len()) {
        add_candidate(&|copy| drop(copy.tree.0.drain(range.clone())));
    }
    for range in list_chunks(scenario.steps.len()) {
        add_candidate(&|copy| drop(copy.steps.drain(range.clone())));
    }
    add_candidate(&|copy| copy.steps = vec![Default::default()]);
    add_candidate(&|copy| (copy.cwd, copy.no_git, copy.ignore_case) = Default::default());
    for launch in list_json_removals(&serde_json::json!(scenario.launch))
        .into_iter()
        .filter_map(|json| serde_json::from_value(json).ok())
    {
        add_candidate(&|copy| Clone::clone_from(&mut copy.launch, &launch));
    }
    for (index, (path, entry)) in scenario.tree.0.iter().enumerate() {
        simplify_entry(path, entry)
            .into_iter()
            .for_each(|entry| add_candidate(&|copy| copy.tree.0[index].1 = entry.clone()));
    }
    for (index, step) in scenario.steps.iter().enumerate() {
        add_candidate(&|copy| copy.steps[index].change.0.clear());
        add_candidate(&|copy| copy.steps[index].args = None);
        add_candidate(&|copy| copy.steps[index].shell = None);
        for (change_index, (path, entry)) in step.change.0.iter().enumerate() {
            simplify_entry(path, entry)
                .into_iter()
                .for_each(|entry| add_candidate(&|copy| copy.steps[index].change.0[change_index].1 = entry.clone()));
        }
    }
    smaller
}

/// Returns the halves, quarters and single indices of `0..length`, each in reverse order.
fn list_chunks(length: usize) -> Vec<std::ops::Range<usize>> {
    let mut sizes = vec![length / 2, length / 4, 1];
    sizes.retain(|size| *size > 0);
    sizes.dedup();
    sizes
        .into_iter()
        .flat_map(|size| (0..length).step_by(size).rev().map(move |start| start..length.min(start + size)))
        .collect()
}

fn simplify_entry(path: &str, entry: &Entry) -> Vec<Entry> {
    match entry {
        Entry::Text(text) if text.contains('\n') => {
            let lines: Vec<_> = text.split_inclusive('\n').collect();
            let is_needed = |line: &str| {
                line.starts_with("---") || line.contains("{{body}}") || line.starts_with("description: {{about}}\n")
            };
            let without = |index: usize| Entry::Text([&lines[..index], &lines[index + 1..]].concat().concat());
            let keyword = if path.ends_with("SKILL.md") {
                "skill"
            } else if path.contains("/agents/") {
                "agent"
            } else {
                "command"
            };
            let plain = text.contains("{{body}}").then(|| keyword.into());
            plain.into_iter().chain((0..lines.len()).filter(|index| !is_needed(lines[*index])).map(without)).collect()
        }
        Entry::Map(spec) => {
            spec.json.iter().flat_map(list_json_removals).map(super::generator::create_json_file).collect()
        }
        _ => Vec::new(),
    }
}

/// Returns each copy of `json` that lacks one key or item, at any depth.
fn list_json_removals(json: &Value) -> Vec<Value> {
    let children: Vec<(String, &Value)> = match json {
        Value::Object(map) => map.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(items) => items.iter().map(|item| (String::new(), item)).collect(),
        _ => return Vec::new(),
    };
    let replace_child = |index: usize, replacement: Option<Value>| -> Value {
        let kept = children.iter().enumerate().filter_map(|(child_index, (key, value))| {
            Some((key.clone(), if child_index == index { replacement.clone()? } else { (*value).clone() }))
        });
        if json.is_object() { kept.collect() } else { kept.map(|(_, value)| value).collect() }
    };
    let whole = (0..children.len()).map(|index| replace_child(index, None));
    let inner = (0..children.len()).flat_map(|index| {
        list_json_removals(children[index].1).into_iter().map(move |smaller_value| (index, smaller_value))
    });
    whole.chain(inner.map(|(index, smaller_value)| replace_child(index, Some(smaller_value)))).collect()
}
