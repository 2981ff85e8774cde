//! A table with one row per file and one column per client.

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use skillsim_diagnostics::status::{FileStatus, ListingDetail, LoadCondition, LoadStatus};
use skillsim_model::AbsolutePath;
use skillsim_model::types::SkipReason;

use crate::output::{FAINT, STRONG};
use crate::text_buffer::{PLAIN, TextBuffer, WIDTH};

/// A file's status in one client. If several apply, the first is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cell {
    Duplicate,
    Described,
    Name,
    User,
    Pending,
    Nested,
    Plugin,
    Shadowed,
    Unknown,
    Skipped,
    Undiscovered,
}

impl Cell {
    fn from_status(file: &FileStatus) -> Self {
        match (&file.status, &*file.condition) {
            (LoadStatus::Loaded(skill), _) if skill.is_shadowed() => Self::Shadowed,
            (LoadStatus::Loaded(_) | LoadStatus::Pending(_), LoadCondition::StartedIn { .. }) => Self::Nested,
            (LoadStatus::Loaded(_) | LoadStatus::Pending(_), LoadCondition::WithPlugin(_)) => Self::Plugin,
            (LoadStatus::Loaded(skill), _) => match skill.listing_detail {
                _ if skill.conflict.is_some() => Self::Duplicate,
                ListingDetail::Description => Self::Described,
                ListingDetail::Name => Self::Name,
                ListingDetail::Nothing => Self::User,
            },
            (LoadStatus::Pending(_) | LoadStatus::Skipped(SkipReason::PendingFileAccess), _) => Self::Pending,
            (LoadStatus::Skipped(SkipReason::Shadowed { .. }), _) => Self::Shadowed,
            (LoadStatus::Skipped(SkipReason::NotAnalyzed(_)), _) => Self::Unknown,
            (LoadStatus::Undiscovered | LoadStatus::Skipped(SkipReason::UnsupportedRoot), _) => Self::Undiscovered,
            (LoadStatus::Skipped(_), _) => Self::Skipped,
        }
    }

    fn get_label_and_legend(self) -> (&'static str, &'static str) {
        match self {
            Self::Duplicate => ("twice", "another skill is listed under its name"),
            Self::Described => ("yes", "the model sees its description"),
            Self::Name => ("name", "the model sees only its name"),
            Self::User => ("user", "the model is not told of it"),
            Self::Pending => ("waits", "it loads after a touch"),
            Self::Nested => ("below", "it loads in its own directory"),
            Self::Plugin => ("plug", "it loads with its plugin"),
            Self::Shadowed => ("lost", "another skill takes its name"),
            Self::Unknown => ("?", "not analysed"),
            Self::Skipped => ("no", "found, and not loaded"),
            Self::Undiscovered => ("-", "the client does not look there"),
        }
    }
}

/// One client's cell for each canonical file.
fn build_column(statuses: &[FileStatus]) -> FxHashMap<&AbsolutePath, Cell> {
    let mut column = FxHashMap::with_capacity_and_hasher(statuses.len(), Default::default());
    for status in statuses {
        let (cell, merged) =
            (Cell::from_status(status), column.entry(&*status.canonical_path).or_insert(Cell::Undiscovered));
        *merged = if cell.max(*merged) <= Cell::User { Cell::Duplicate } else { cell.min(*merged) };
    }
    column
}

/// Adds one row per canonical file and one column per client.
pub fn add_matrix<'a>(page: &mut TextBuffer, clients: &[(&str, &'a [FileStatus])]) {
    let columns: Vec<_> = clients.par_iter().map(|(_, statuses)| build_column(statuses)).collect();
    // A file's row is built from the first column that has it.
    let build_row = |(index, file): (usize, &&'a AbsolutePath)| {
        let is_first = columns[..index].iter().all(|column| !column.contains_key(file));
        let get_cell = |column: &FxHashMap<_, _>| column.get(file).copied().unwrap_or(Cell::Undiscovered);
        is_first.then(|| (*file, page.format_skill_path(file), Vec::from_iter(columns.iter().map(get_cell))))
    };
    let files = columns
        .par_iter()
        .enumerate()
        .flat_map(|(index, column)| column.par_iter().map(move |(file, _)| (index, file)));
    let mut rows: Vec<_> = files.filter_map(build_row).collect();
    rows.par_sort_unstable();
    // `claude-code` is abbreviated to its first word.
    let headers: Vec<_> = clients.iter().map(|(id, _)| id.split('-').next().unwrap_or(id)).collect();
    let mut widths: Vec<_> = headers.iter().map(|header| header.len().max(5)).collect();
    widths.insert(0, WIDTH.saturating_sub(widths.iter().map(|width| width + 2).sum()));
    page.add_row(FAINT, &widths, &[&["FILE"], &headers[..]].concat());
    let mut current_directory = String::new();
    for (_, short, cells) in &rows {
        let (directory, name) = short.split_at(short.rfind('/').map_or(0, |slash| slash + 1));
        if directory != current_directory {
            directory.clone_into(&mut current_directory);
            page.add_line(STRONG, if directory.is_empty() { "./" } else { directory });
        }
        let (name, labels) = (format!("  {name}"), cells.iter().map(|cell| cell.get_label_and_legend().0));
        page.add_row(PLAIN, &widths, &std::iter::once(&*name).chain(labels).collect::<Vec<_>>());
    }
    page.text.push('\n');
    let mut used_cells = BTreeSet::new();
    used_cells.extend(rows.into_iter().flat_map(|(.., cells)| cells));
    for cell in used_cells {
        page.add_row(FAINT, &[5], &[cell.get_label_and_legend().0, cell.get_label_and_legend().1]);
    }
}
