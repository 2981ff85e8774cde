//! Tries each documented setting and variable on a subject, many in one session, and compares with the model.

mod definition;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde::Serialize;
use skillsim_model::parse::yaml::YamlError;
use skillsim_model::{BehaviorMode, ClientModel};

pub use self::definition::{Sweep, SweepEntry};
use crate::capability::Capability;
use crate::fuzz::{Comparer, Comparison, Mismatch, Tolerance};
use crate::subject::Model;
use crate::{Result, Subject, process};

/// More entries in one session could fill a client's listing budget.
const MAX_PACK_SIZE: usize = 100;

#[derive(Clone, Debug, thiserror::Error)]
pub enum SweepError {
    #[error("{file}:{}: {cause}", cause.line)]
    Syntax { file: String, cause: YamlError },
    #[error("{file}: the group `{group}` must have both `files` and `keys`, or neither")]
    UnpairedKeys { file: String, group: String },
    #[error("`{name}` gives an invalid scenario: {cause}")]
    InvalidEntry { name: String, cause: String },
    #[error("no entry of the sweep is selected")]
    NoEntries,
}

/// Entries with which the subject disagrees with the model. There are several if no half of them suffices.
#[derive(Debug, Serialize)]
pub struct SweepFinding {
    pub entries: Vec<String>,
    pub details: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct SweepSummary {
    format: u32,
    pub subject: String,
    pub entry_count: usize,
    /// The number of packs and parts of packs that were compared.
    pub session_count: usize,
    pub findings: Vec<SweepFinding>,
}

type Pack<'e> = Vec<&'e SweepEntry>;

pub struct SweepRunner<'s> {
    sweep: &'s Sweep,
    subject: &'s dyn Subject,
    comparer: Comparer<'s>,
    model: Model,
    session_count: AtomicUsize,
}

impl<'s> SweepRunner<'s> {
    pub fn new(sweep: &'s Sweep, subject: &'s dyn Subject, tolerance: Tolerance) -> Self {
        let model = Model(ClientModel::new(subject.target(), BehaviorMode::Actual));
        Self { sweep, subject, comparer: Comparer::new(subject, tolerance), model, session_count: 0.into() }
    }

    /// Calls `report_progress` with the number of entries in each finished pack.
    pub fn run(&self, entries: &[SweepEntry], report_progress: impl Fn(usize) + Sync) -> Result<SweepSummary> {
        if entries.is_empty() {
            return Err(SweepError::NoEntries.into());
        }
        let packs = self.pack_entries(entries)?;
        // If the probe disagrees by itself, every entry would.
        self.session_count.fetch_add(1, Ordering::Relaxed);
        let findings = match self.comparer.compare_plan(&self.sweep.build_plan(&[], false)?)? {
            Comparison::Disagrees(mismatches) => {
                vec![SweepFinding { entries: vec!["probe".to_owned()], details: format_mismatches(&mismatches) }]
            }
            _ => {
                let run_pack = |pack: &Pack| self.find_disagreements(pack).inspect(|_| report_progress(pack.len()));
                let findings: Vec<_> = packs.par_iter().with_max_len(1).map(run_pack).collect::<Result<_>>()?;
                findings.into_iter().flatten().collect()
            }
        };
        let session_count = self.session_count.load(Ordering::Relaxed);
        Ok(SweepSummary {
            format: 1,
            subject: self.subject.name(),
            entry_count: entries.len(),
            session_count,
            findings,
        })
    }

    /// An entry that could mask others gets a pack of its own. The others share packs within their group.
    pub fn pack_entries<'e>(&self, entries: &'e [SweepEntry]) -> Result<Vec<Pack<'e>>> {
        let (mut shared_packs, mut packs) = (Vec::<Pack>::new(), Vec::new());
        for entry in entries {
            let has_room = |pack: &&mut Pack| {
                pack.len() < MAX_PACK_SIZE
                    && pack.iter().all(|other| other.group_index == entry.group_index && !other.conflicts_with(entry))
            };
            if self.can_mask_entries(&[entry])? {
                packs.push(vec![entry]);
            } else if let Some(pack) = shared_packs.iter_mut().find(has_room) {
                pack.push(entry);
            } else {
                shared_packs.push(vec![entry]);
            }
        }
        // Entries without an effect of their own can have one together.
        while let Some(mut pack) = shared_packs.pop() {
            if self.can_mask_entries(&pack)? {
                shared_packs.extend([pack.split_off(pack.len() / 2), pack]);
            } else {
                packs.push(pack);
            }
        }
        packs.sort_by_key(|pack| &pack[0].id);
        Ok(packs)
    }

    /// Whether, in the model, the values of `pack` change an observation whose name has none of their ids.
    fn can_mask_entries(&self, pack: &[&SweepEntry]) -> Result<bool> {
        let before = self.model.trace_plan(&self.sweep.build_plan(pack, false)?);
        let after = self.model.trace_plan(&self.sweep.build_plan(pack, true)?);
        let capabilities = Capability::get_all_except(&[]);
        let mut changed_keys =
            before.iter().zip(&after).flat_map(|(old, new)| old.find_differences(new, &capabilities));
        Ok(before.len() != after.len()
            || changed_keys.any(|key| pack.iter().all(|entry| !key.name.contains(&entry.id))))
    }

    /// Runs `pack`, and bisects it if the subject disagrees with the model or fails.
    fn find_disagreements(&self, pack: &[&SweepEntry]) -> Result<Vec<SweepFinding>> {
        process::check_interrupt()?;
        self.session_count.fetch_add(1, Ordering::Relaxed);
        let plan = self.sweep.build_plan(pack, true)?;
        if pack.len() > 1 {
            let mismatches = match self.comparer.find_mismatches(&plan) {
                Ok(mismatches) if mismatches.is_empty() => return Ok(Vec::new()),
                result => result.unwrap_or_default(),
            };
            let is_named =
                |entry: &&SweepEntry| mismatches.iter().any(|mismatch| mismatch.key.name.contains(&entry.id));
            let (named, others): (Pack, Pack) = pack.iter().copied().partition(is_named);
            let (left, right) =
                if named.is_empty() || others.is_empty() { pack.split_at(pack.len() / 2) } else { (&*named, &*others) };
            let (left, right) = rayon::join(|| self.find_disagreements(left), || self.find_disagreements(right));
            let findings: Vec<_> = left?.into_iter().chain(right?).collect();
            if !findings.is_empty() {
                return Ok(findings);
            }
        }
        let details = match self.comparer.compare_plan(&plan) {
            Ok(Comparison::Agrees | Comparison::Unconfirmed) => return Ok(Vec::new()),
            Ok(Comparison::Disagrees(mismatches)) => format_mismatches(&mismatches),
            Err(error) => vec![error.to_string()],
        };
        process::check_interrupt()?;
        Ok(vec![SweepFinding { entries: pack.iter().map(|entry| entry.name.clone()).collect(), details }])
    }
}

fn format_mismatches(mismatches: &[Mismatch]) -> Vec<String> {
    mismatches.iter().map(Mismatch::to_string).collect()
}
