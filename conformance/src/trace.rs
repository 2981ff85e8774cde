//! Recorded observations, which can be replayed with no client installed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::json;
use skillsim_model::Target;
use skillsim_sim::Plan;

use crate::capability::Capabilities;
use crate::observe::Observation;
use crate::storage::{self, FileKind, OutputFile};
use crate::suite::EmbeddedIndex;
use crate::{Result, Subject};

const KIND: &str = FileKind::Trace.into_str();
const FORMAT: u32 = 1;

#[derive(Clone, Debug, thiserror::Error)]
pub enum RecordingError {
    #[error("{} is a recording of {subject} as {target}: choose another file", path.display())]
    OtherSubject { path: PathBuf, subject: String, target: Target },
    #[error("the scenario has changed since it was recorded: record it again with `--record`")]
    ScenarioChanged,
    #[error("the scenario is not in the recording: record it with `--record`")]
    ScenarioMissing,
}

/// The observed behavior of one subject.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recording {
    subject: String,
    target: Target,
    /// For sessions without and with a terminal.
    capabilities: [Capabilities; 2],
    pub scenarios: BTreeMap<String, Trace>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trace {
    /// The digest of the executed plan, so that a change to the scenario invalidates the trace.
    pub digest: String,
    pub steps: Vec<Observation>,
}

impl Recording {
    /// Returns an empty recording of `subject`, after checking that it can be merged into `output`.
    pub fn new(subject: &dyn Subject, output: &OutputFile) -> Result<Self> {
        let capabilities = [subject.capabilities(false)?, subject.capabilities(true)?];
        let recording =
            Self { subject: subject.name(), target: subject.target(), capabilities, scenarios: BTreeMap::new() };
        recording.read_existing_traces(output.get_existing_path())?;
        Ok(recording)
    }

    pub fn read(path: &Path) -> Result<Self> {
        Ok(storage::read(path, KIND, FORMAT)?)
    }

    /// Merges these traces into the current contents of `output`, and deletes those of removed embedded scenarios.
    pub fn save_traces(&self, output: &OutputFile, embedded_index: &EmbeddedIndex) -> Result<()> {
        output.update_contents(|path| {
            let mut traces = self.read_existing_traces(path)?;
            traces.retain(|name, _| !embedded_index.is_removed(name));
            traces.extend(self.scenarios.clone());
            Ok(self.format_file(&traces))
        })
    }

    fn read_existing_traces(&self, path: Option<&Path>) -> Result<BTreeMap<String, Trace>> {
        let Some(path) = path else { return Ok(BTreeMap::new()) };
        let Self { subject, target, scenarios, .. } = Self::read(path)?;
        if (&subject, target) != (&self.subject, self.target) {
            return Err(RecordingError::OtherSubject { path: path.into(), subject, target }.into());
        }
        Ok(scenarios)
    }

    /// Writes one trace per line, so that a changed scenario is one line of a diff.
    fn format_file(&self, traces: &BTreeMap<String, Trace>) -> String {
        let Self { subject, target, capabilities, .. } = self;
        let mut header = json!({
            "kind": KIND, "format": FORMAT, "subject": subject, "target": target, "capabilities": capabilities,
        });
        let definitions = crate::definition::list_stored_definitions(&[*target]);
        if !definitions.is_empty() {
            header["definitions"] = json!(definitions);
        }
        let header = header.to_string();
        let lines: Vec<_> = traces.iter().map(|(name, trace)| format!("{}:{}", json!(name), json!(trace))).collect();
        format!("{},\"scenarios\":{{\n{}\n}}}}\n", &header[..header.len() - 1], lines.join(",\n"))
    }
}

impl Subject for Recording {
    fn name(&self) -> String {
        self.subject.clone()
    }

    fn target(&self) -> Target {
        self.target
    }

    fn capabilities(&self, terminal: bool) -> Result<Capabilities> {
        Ok(self.capabilities[usize::from(terminal)].clone())
    }

    fn observe(&self, name: &str, plan: &Plan) -> Result<Vec<Observation>> {
        let trace = self.scenarios.get(name).ok_or(RecordingError::ScenarioMissing)?;
        if trace.digest != plan.compute_digest() || trace.steps.len() != plan.steps.len() {
            return Err(RecordingError::ScenarioChanged.into());
        }
        Ok(trace.steps.clone())
    }
}
