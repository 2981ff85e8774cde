//! The known mismatches of a subject in generated sessions.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Mismatch;
use crate::observe::Key;
use crate::storage::{self, FileKind, OutputFile, StoreError};

const KIND: &str = FileKind::FuzzBaseline.into_str();
const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FuzzBaseline {
    kind: String,
    format: u32,
    /// By client and digest of the session, so that an entry never applies to other files or steps.
    sessions: BTreeMap<String, Vec<KnownMismatch>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KnownMismatch {
    /// Starts at 1.
    step: usize,
    key: Key,
    #[serde(rename = "seen")]
    actual: Vec<String>,
}

impl From<&Mismatch> for KnownMismatch {
    fn from(mismatch: &Mismatch) -> Self {
        Self { step: mismatch.step_index + 1, key: mismatch.key.clone(), actual: mismatch.actual.clone() }
    }
}

impl FuzzBaseline {
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        storage::read(path, KIND, FORMAT)
    }

    /// Returns the `mismatches` that are not known for `session_id`, and whether a known one no longer occurs.
    pub(super) fn filter_mismatches(&self, session_id: &str, mismatches: &[Mismatch]) -> (Vec<Mismatch>, bool) {
        let known = self.sessions.get(session_id).map_or(&[][..], Vec::as_slice);
        let new: Vec<_> = mismatches.iter().filter(|mismatch| !known.contains(&(*mismatch).into())).cloned().collect();
        let is_stale = mismatches.len() - new.len() < known.len();
        (new, is_stale)
    }

    /// Replaces the entries of `sessions` in `file`, and keeps the entries of other sessions.
    pub(super) fn update_file(file: &OutputFile, sessions: &[&(String, Vec<Mismatch>)]) -> Result<(), StoreError> {
        file.update_contents(|existing_path| {
            let empty = Self { kind: KIND.into(), format: FORMAT, sessions: BTreeMap::new() };
            let mut baseline = existing_path.map_or(Ok(empty), Self::read)?;
            baseline.sessions.extend(
                sessions.iter().map(|(id, mismatches)| (id.clone(), mismatches.iter().map(Into::into).collect())),
            );
            baseline.sessions.retain(|_, mismatches| !mismatches.is_empty());
            Ok(storage::format_json(&baseline))
        })
    }
}
