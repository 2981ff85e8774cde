//! The text output of `list`.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;
use skillsim_diagnostics::cause::describe_skip_reason;
use skillsim_diagnostics::message::Message;
use skillsim_diagnostics::nested::MAX_DIRECTORY_COUNT;
use skillsim_diagnostics::status::{BudgetLoss, ListingDetail, LoadCondition, list_file_statuses};
use skillsim_model::FileSystem;
use skillsim_model::types::{ReachableSkill, SkipReason};
use unicode_width::UnicodeWidthStr;

use super::Inventory;
use crate::live::Difference;
use crate::matrix::add_matrix;
use crate::output::{FAINT, GOOD, STRONG, WARN};
use crate::text_buffer::{PLAIN, TextBuffer, format_count};

const MAX_NAME_WIDTH: usize = 38;

pub fn write_client(page: &mut TextBuffer, inventory: &Inventory) {
    let sigil = inventory.session.model().describe_client().sigil.unwrap_or_default();
    let (file_skills, bundled_skills): (Vec<_>, Vec<_>) =
        inventory.view.skills.iter().partition(|reachable| reachable.skill.definition.file().is_some());
    page.add_title(inventory.target());
    let name_widths =
        file_skills.iter().map(|reachable| reachable.skill.name.width()).filter(|width| *width <= MAX_NAME_WIDTH);
    let widths = [name_widths.max().unwrap_or(0).max("NAME".len()), "TYPED".len(), "description".len()];
    if file_skills.is_empty() {
        page.add_line(PLAIN, "No file gives this session a skill.");
    } else {
        page.add_row(FAINT, &widths, &["NAME", "TYPED", "MODEL SEES", "FROM"]);
    }
    for reachable @ ReachableSkill { skill, typed_names, .. } in file_skills {
        let (name, path) = (skill.name.as_str(), page.format_skill_path(&skill.definition.path));
        let source = path.strip_suffix(name).filter(|parent| parent.ends_with('/')).unwrap_or(&path);
        let loss = BudgetLoss::from_skill(reachable);
        let detail = if loss == Some(BudgetLoss::EndOfDescription) {
            "truncated"
        } else {
            ListingDetail::from_skill(reachable).into()
        };
        let typed = if typed_names.contains(&name) { "yes" } else { "no" };
        page.add_row(if loss.is_some() { WARN } else { PLAIN }, &widths, &[name, typed, detail, source]);
        for alias in typed_names.iter().filter(|alias| **alias != name) {
            page.add_line(FAINT, &format!("  typed as {sigil}{alias}"));
        }
    }
    if !bundled_skills.is_empty() {
        let names: Vec<_> = bundled_skills.iter().map(|reachable| reachable.skill.name.as_str()).collect();
        page.add_heading(FAINT, &format!("Bundled: {}", names.join(", ")));
    }
    write_skipped_files(page, inventory);
    page.add_heading(PLAIN, &format_budget(inventory));
}

fn write_skipped_files(page: &mut TextBuffer, inventory: &Inventory) {
    let mut sections: BTreeMap<_, BTreeMap<Option<Message>, Vec<_>>> = BTreeMap::new();
    let mut duplicate_path_count = 0;
    for file in &inventory.view.skipped_files {
        let (section, shows_reason) = match file.reason {
            SkipReason::Shadowed { .. } => ((0, "Shadowed"), true),
            SkipReason::PendingFileAccess => ((1, "Pending until a file in their directory is accessed"), false),
            SkipReason::PendingPaths => ((2, "Pending until a file that matches their `paths` is accessed"), false),
            SkipReason::NotAnalyzed(_) => ((4, "Not analysed"), true),
            SkipReason::SameFileAs(_) | SkipReason::AlreadyVisited => {
                duplicate_path_count += 1;
                continue;
            }
            _ => ((3, "Not loaded"), true),
        };
        let reason = shows_reason.then(|| describe_skip_reason(&file.reason));
        sections.entry(section).or_default().entry(reason).or_default().push(&*file.path);
    }
    for ((_, heading), paths_by_reason) in sections {
        page.add_heading(STRONG, heading);
        for (reason, paths) in paths_by_reason {
            paths.iter().for_each(|path| page.add_line(PLAIN, &format!("  {}", page.format_skill_path(path))));
            reason.inspect(|reason| page.add_message(FAINT, "    ", reason));
        }
    }
    if duplicate_path_count > 0 {
        page.add_heading(
            FAINT,
            &format!("Files that load are also reached by {}.", format_count(duplicate_path_count, "more path")),
        );
    }
    if inventory.is_nested_search_partial {
        let limit = MAX_DIRECTORY_COUNT;
        page.add_heading(
            FAINT,
            &format!("The search for nested skills stopped at {limit} directories. `skillsim scan` finds all."),
        );
    }
}

fn format_budget(Inventory { view, listing_width, .. }: &Inventory) -> String {
    let Some(budget) = view.budget else { return format!("Listing: {listing_width} characters, with no budget.") };
    let mut text =
        format!("Listing: {listing_width} of {budget} characters ({}%).", listing_width * 100 / budget.max(1));
    let losses = [
        (BudgetLoss::EndOfDescription, "description", "truncated"),
        (BudgetLoss::Description, "description", "dropped"),
        (BudgetLoss::Entry, "skill", "omitted"),
    ];
    for (loss, noun, verb) in losses {
        let skill_count = view.skills.iter().filter(|skill| BudgetLoss::from_skill(skill) == Some(loss)).count();
        text.extend((skill_count > 0).then(|| format!(" {} {verb}.", format_count(skill_count, noun))));
    }
    text
}

pub fn write_all_clients(page: &mut TextBuffer, inventories: &[Inventory], fs: &dyn FileSystem) {
    let condition = Arc::new(LoadCondition::Current);
    let list_statuses = |inventory: &Inventory| list_file_statuses(inventory.session, &inventory.view, fs, &condition);
    let statuses: Vec<_> = inventories.par_iter().map(list_statuses).collect();
    let client_ids = inventories.iter().map(|inventory| inventory.target().client.id);
    add_matrix(page, &client_ids.zip(statuses.iter().map(Vec::as_slice)).collect::<Vec<_>>());
    page.text.push('\n');
    for inventory in inventories {
        page.add_wrapped(PLAIN, &format!("{:22}", inventory.target().to_string()), &format_budget(inventory));
    }
}

/// With `--live`, says whether the model agrees with the real client, and where it does not.
pub fn write_differences(page: &mut TextBuffer, inventory: &Inventory) {
    let (Some(differences), target) = (inventory.differences, inventory.target()) else { return };
    if differences.is_empty() {
        return page.add_heading(GOOD, &format!("These are the skills of the real {target}. The model agrees."));
    }
    page.add_heading(WARN, &format!("These are the skills of the real {target}. The model disagrees on:"));
    for Difference { name, path, observed, predicted } in differences {
        let source = path.as_ref().map_or_else(|| "bundled".to_owned(), |path| page.format_skill_path(path));
        page.add_line(PLAIN, &format!("  {name} ({source})"));
        page.add_wrapped(PLAIN, "    client  ", observed);
        page.add_wrapped(FAINT, "    model   ", predicted);
    }
}
