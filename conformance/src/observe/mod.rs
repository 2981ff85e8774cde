//! From an adapter's report to an observation: which files, not which words. None of a client's own text gets through.

mod host;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;

use serde::{Deserialize, Serialize};
use skillsim_model::{BehaviorMode, Client, ClientModel, Target};
use skillsim_sim::filesystem::{Change, FixtureContext, MemoryFs, Node};
use skillsim_sim::marker::{self, MarkerKind};
use skillsim_sim::plan::{MarkedFile, ObservationKind, sentinel};
use skillsim_sim::template::FILLER;
use skillsim_sim::{ModelRunner, Plan};

use self::host::HostIndex;
pub use self::host::{resolve_ambiguous_files, trace_model_on_host};
use crate::capability::{self, Capabilities};
use crate::protocol::{Entry, Report};

/// A shorter run of filler is left as it is.
const MIN_PADDING_LENGTH: usize = 20;
const MAX_EXCERPT_LENGTH: usize = 200;

/// A kind, and for those that have names, one name. Written `runs` or `menu deploy`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Key {
    pub kind: ObservationKind,
    pub name: String,
}

impl Key {
    pub fn new(kind: ObservationKind, name: &str) -> Self {
        Self { kind, name: name.to_owned() }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}{}", self.kind.as_str(), if self.name.is_empty() { "" } else { " " }, self.name)
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("unknown observation key `{0}`")]
pub struct UnknownKindError(String);

impl From<UnknownKindError> for crate::Error {
    fn from(error: UnknownKindError) -> Self {
        error.to_string().into()
    }
}

impl TryFrom<String> for Key {
    type Error = UnknownKindError;

    fn try_from(text: String) -> Result<Self, UnknownKindError> {
        let (word, name) = text.split_once(' ').unwrap_or((&text, ""));
        let kind = ObservationKind::ALL
            .iter()
            .copied()
            .find(|kind| kind.as_str() == word)
            .ok_or_else(|| UnknownKindError(word.to_owned()))?;
        Ok(Self { kind, name: name.to_owned() })
    }
}

/// What was observed after one step. Each list is sorted, and a key without values is omitted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Observation(pub BTreeMap<Key, Vec<String>>);

impl Observation {
    pub fn get(&self, key: &Key) -> &[String] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }

    /// The keys at which `other` is not the same, among the kinds that a subject with `declared` reports.
    pub fn find_differences<'o>(&'o self, other: &'o Self, declared: &Capabilities) -> impl Iterator<Item = &'o Key> {
        let keys = self.0.keys().chain(other.0.keys().filter(|key| !self.0.contains_key(key)));
        keys.filter(|key| {
            key.kind != ObservationKind::Excerpt
                && capability::is_reported(key.kind, declared)
                && self.get(key) != other.get(key)
        })
    }

    /// Whether `values` are a bundled skill that this prediction lacks at `key`, because the model of `client` has none.
    pub fn omits_bundled_skill(&self, client: &Client, key: &Key, values: &[String]) -> bool {
        client.has_unknown_bundled_skills() && self.get(key).is_empty() && values == [sentinel::BUNDLED]
    }

    /// About how much memory it takes.
    pub fn estimate_size(&self) -> usize {
        let texts = self.0.iter().flat_map(|(key, values)| values.iter().chain([&key.name]));
        texts.map(|text| size_of::<String>() + text.len()).sum()
    }

    /// Sorts each list, and removes duplicates from the lists that are sets.
    fn normalize_values(&mut self) {
        for (key, values) in &mut self.0 {
            values.sort();
            if matches!(
                key.kind,
                ObservationKind::Context
                    | ObservationKind::Instructions
                    | ObservationKind::Variants
                    | ObservationKind::Excerpt
            ) {
                values.dedup();
            }
        }
    }

    fn add_value(&mut self, kind: ObservationKind, name: &str, value: impl Into<String>) {
        self.0.entry(Key { kind, name: name.to_owned() }).or_default().push(value.into());
    }
}

/// Maps the markers, paths and names in a report to the files of a plan.
pub struct MarkerIndex<'p> {
    files_by_marker: HashMap<u32, &'p MarkedFile>,
    /// The latest revision at each path.
    files_by_path: HashMap<&'p str, &'p MarkedFile>,
    /// The words that occur in the scenario. Text with any other word is the client's own, or a real file's.
    scenario_words: HashSet<String>,
    /// For an adapter, the only names that can be those of bundled skills. A real client may ship with any.
    bundled_names: Option<HashSet<String>>,
    /// Whether an entry without a description is observed even if the scenario does not mention its name.
    observes_all_dropped: bool,
    host: Option<HostIndex<'p>>,
    context: FixtureContext,
}

fn split_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_')
        .filter(|word| word.contains(char::is_alphanumeric))
}

impl<'p> MarkerIndex<'p> {
    pub fn new(plan: &'p Plan, context: &FixtureContext) -> Self {
        let mut scenario_words: HashSet<String> =
            plan.checked_names().flat_map(split_words).map(str::to_owned).collect();
        let tree = plan.host_files.as_ref().map_or(&plan.tree, |host_files| &host_files.overlay);
        for change in tree.iter().chain(plan.steps.iter().flat_map(|step| &step.changes)) {
            let text = if let Node::File(template) = &change.node {
                template.render_text(&FixtureContext::FIXED)
            } else {
                String::new()
            };
            scenario_words.extend(split_words(&change.path).chain(split_words(&text)).map(str::to_owned));
        }
        Self {
            files_by_marker: plan.files.iter().map(|file| (file.marker, file)).collect(),
            files_by_path: plan.files.iter().map(|file| (file.path.as_str(), file)).collect(),
            scenario_words,
            bundled_names: None,
            observes_all_dropped: plan.checks_dropped_descriptions(),
            host: HostIndex::new(plan),
            context: context.clone(),
        }
    }

    /// Like [`Self::new`], but an entry without a marker counts as bundled only if `target` ships with a skill of its
    /// name or `plan` expects one. Any other is `unmarked`, and its text is kept unless `plan` has a user's real files.
    pub fn for_adapter(plan: &'p Plan, context: &FixtureContext, target: Target) -> Self {
        let list_bundled_names = || {
            let model = ClientModel::new(target, BehaviorMode::Actual);
            // A client may refuse to start if a directory that its variables name is missing.
            let create_directory =
                |change: &Change| Some(Change { path: change.path.parent()?.to_owned(), node: Node::Directory });
            let mut filesystem = MemoryFs::new(false);
            filesystem.apply_changes(&Vec::from_iter(plan.tree.iter().filter_map(create_directory)));
            let session = ModelRunner::start_in(&model, plan, filesystem).session;
            let checks = plan.steps.iter().flat_map(|step| step.checks.iter().chain(&step.actual));
            let expected = checks.filter(|check| check.expected.0.concat().contains(&sentinel::BUNDLED.to_owned()));
            let shipped = session.list_skills().into_iter().map(|skill| skill.name.clone());
            shipped.chain(expected.map(|check| check.name.clone())).collect()
        };
        Self { bundled_names: plan.host_files.is_none().then(list_bundled_names), ..Self::new(plan, context) }
    }

    fn add_excerpt(&self, observation: &mut Observation, name: &str, text: &str) {
        if self.bundled_names.is_some() {
            let excerpt = crate::protocol::truncate_text(&self.normalize_text(text), MAX_EXCERPT_LENGTH);
            observation.add_value(ObservationKind::Excerpt, name, excerpt);
        }
    }

    pub fn parse_report(&self, report: &Report) -> Observation {
        let mut observation = Observation::default();
        if let Some(error) = &report.aborted {
            // An exception may quote the file that raised it.
            let text = if self.host.is_some() { sentinel::NOT_RECORDED.to_owned() } else { self.normalize_text(error) };
            observation.add_value(ObservationKind::Load, "", crate::protocol::truncate_text(&text, 2000));
        }
        let has_menu_or_listing = !report.menu.is_empty() || !report.listing.is_empty();
        let [menu, listing] = if has_menu_or_listing { [&report.menu, &report.listing] } else { [&report.loaded; 2] };
        for (kind, entries) in [
            (ObservationKind::Menu, menu),
            (ObservationKind::Listing, listing),
            (ObservationKind::Agents, &report.agents),
        ] {
            entries.iter().for_each(|entry| self.add_entry(&mut observation, kind, entry));
        }
        for message in &report.ran {
            if !message.is_empty() && !marker::contains_marker(message, MarkerKind::Body) {
                self.add_excerpt(&mut observation, "", message);
            }
            // The marker of a real file follows its body, so the body is part of the section before the marker.
            let is_private = self.host.as_ref().is_some_and(|host| host.contains_marker(message));
            for (file, text) in self.split_sections(message, MarkerKind::Body) {
                observation.add_value(ObservationKind::Runs, "", &file.label);
                let text = if is_private { sentinel::NOT_RECORDED.to_owned() } else { self.normalize_text(text) };
                if !text.is_empty() {
                    observation.add_value(ObservationKind::Text, "", text);
                }
            }
        }
        if report.already_loaded {
            observation.add_value(ObservationKind::Runs, "", sentinel::ALREADY_LOADED);
        }
        report.variants.iter().for_each(|name| observation.add_value(ObservationKind::Variants, "", name));
        report.shell_allowed.inspect(|allowed| {
            observation.add_value(
                ObservationKind::ShellIs,
                "",
                if *allowed { sentinel::ALLOWED } else { sentinel::REFUSED },
            )
        });
        for text in &report.context {
            for (file, rest) in self.split_sections(text, MarkerKind::Body) {
                let is_cut = file.has_end && !marker::contains_marker(rest, MarkerKind::End);
                observation.add_value(
                    ObservationKind::Context,
                    "",
                    format!("{}{}", file.label, if is_cut { sentinel::CUT } else { "" }),
                );
            }
            self.split_sections(text, MarkerKind::Instructions)
                .for_each(|(file, _)| observation.add_value(ObservationKind::Instructions, "", &file.label));
        }
        observation.normalize_values();
        observation
    }

    fn add_entry(&self, observation: &mut Observation, kind: ObservationKind, entry: &Entry) {
        let description = entry.description.as_deref();
        let marked = description.and_then(|text| {
            marker::find_markers(text).find_map(|(marker, _)| self.files_by_marker.get(&marker.file_id))
        });
        if let Some(host) = &self.host
            && marked.is_none_or(|file| host.is_host_file(file))
            && host.add_entry(observation, kind, entry, marked.copied(), &self.context)
        {
            return;
        }
        let by_path = || {
            let path = self.context.to_fixture_path(entry.path.as_deref()?);
            self.files_by_path
                .get(path)
                .or_else(|| self.files_by_path.get(&*format!("{}/SKILL.md", path.trim_end_matches('/'))))
        };
        let is_scenario_text = |text: &str| split_words(text).all(|word| self.scenario_words.contains(word));
        let is_from_fixture = kind != ObservationKind::Agents
            && self.bundled_names.as_ref().is_some_and(|names| !names.contains(&entry.name));
        let (value, has_scenario_description) = match (marked, description) {
            (Some(file), _) => (file.label.as_str(), true),
            (None, Some(text)) if is_from_fixture || is_scenario_text(text) => (sentinel::UNMARKED, true),
            (None, None) if kind == ObservationKind::Listing => (sentinel::NAME_ONLY, false),
            (None, None) if is_from_fixture => (by_path().map_or(sentinel::UNMARKED, |file| &file.label), false),
            (None, None) => (by_path().map_or(sentinel::BUNDLED, |file| &file.label), false),
            (None, Some(_)) => (sentinel::BUNDLED, false),
        };
        // The client's own skills are left out unless the scenario has to do with their names.
        let is_named = kind != ObservationKind::Agents && entry.name.rsplit(':').next().is_some_and(is_scenario_text);
        let is_checked = is_named || self.observes_all_dropped && value == sentinel::NAME_ONLY;
        if !is_checked && !is_from_fixture && [sentinel::BUNDLED, sentinel::NAME_ONLY].contains(&value) {
            return;
        }
        observation.add_value(kind, &entry.name, value);
        if let Some(text) = description.filter(|_| value == sentinel::UNMARKED) {
            self.add_excerpt(observation, &entry.name, text);
        }
        if kind == ObservationKind::Listing && has_scenario_description {
            let says = self.normalize_text(description.unwrap_or_default());
            if says != "{{about}}" {
                observation.add_value(ObservationKind::Says, &entry.name, says);
            }
            entry.applies_to.as_ref().inspect(|dir| observation.add_value(ObservationKind::Scoped, &entry.name, *dir));
        }
    }

    /// Each file that has a marker of `part` in `text`, with the text from there to the next such marker.
    fn split_sections<'t>(&self, text: &'t str, part: MarkerKind) -> impl Iterator<Item = (&'p MarkedFile, &'t str)> {
        let marks: Vec<_> = marker::find_markers(text).filter(|(marker, _)| marker.kind == part).collect();
        (0..marks.len()).filter_map(move |index| {
            let end = marks.get(index + 1).map_or(text.len(), |(_, next)| next.start);
            Some((*self.files_by_marker.get(&marks[index].0.file_id)?, &text[marks[index].1.end..end]))
        })
    }

    /// `text` with placeholders back in the place of markers and padding, and with the fixture's own paths.
    fn normalize_text(&self, text: &str) -> String {
        let (mut marked, mut copied) = (String::new(), 0);
        for (marker, range) in marker::find_markers(text) {
            marked.extend([&text[copied..range.start], "{{", marker.kind.as_str(), "}}"]);
            copied = range.end;
        }
        marked += &text[copied..];
        let rooted = if self.context.root.is_empty() { marked } else { marked.replace(&self.context.root, "") };
        let (mut normalized, mut rest) = (String::new(), rooted.trim());
        while let Some(start) = rest.find(FILLER) {
            let after = rest[start..].trim_start_matches(FILLER);
            let run = &rest[start..rest.len() - after.len()];
            normalized += &rest[..start];
            normalized +=
                &if run.len() < MIN_PADDING_LENGTH { run.to_owned() } else { format!("{{{{pad {}}}}}", run.len()) };
            rest = after;
        }
        normalized + rest
    }
}
