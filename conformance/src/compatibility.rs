//! The compatibility table: what each real client did in the recorded [probes](crate::probes). It uses no model.

use std::collections::BTreeSet;
use std::fmt::Write;

use serde::Serialize;
use skillsim_model::Release;
use skillsim_sim::generate::variants::{MODEL_FLAG, SKILL_VARIANTS};
use skillsim_sim::plan::{ObservationKind, sentinel};

use crate::infer::{self, InferError};
use crate::observe::{Key, Observation};
use crate::probes::{self, Location, Probe, ProbeBuilder, ProbeCheck, Root};
use crate::{Result, Subject};

const PROJECT_PATHS: [&str; 7] = [
    ".agents/skills",
    ".claude/skills",
    ".codex/skills",
    ".cursor/skills",
    ".gemini/skills",
    ".github/skills",
    ".opencode/skills",
];
const HOME_PATHS: [&str; 4] = [".agents/skills", ".claude/skills", ".codex/skills", ".config/agents/skills"];

/// The id of a variant, and its row's heading.
const VARIANT_ROWS: [(&str, &str); 21] = [
    ("bom", "Starts with a byte order mark"),
    ("crlf", "Has CRLF line ends"),
    ("blank-first-line", "Has a blank line before `---`"),
    ("unquoted-colon", "Has an unquoted `: ` in `description`"),
    ("dashes-in-value", "Has `---` in `description`"),
    ("invalid-yaml", "Has other invalid YAML"),
    ("unknown-key", "Has an unknown key"),
    ("no-name", "Has no `name`"),
    ("no-description", "Has no `description`"),
    ("no-frontmatter", "Has no frontmatter"),
    ("other-directory", "Has a `name` unlike its directory's"),
    ("invalid-name", "Has a capital and `_` in its name"),
    ("paths-key", "Has `paths`, and no file was read"),
    ("grouped", "Is in a grouping directory"),
    ("inside-skill", "Is inside another skill"),
    ("hidden-directory", "Is in a directory that starts with `.`"),
    ("symlink-inside", "Is a symlink to the repository"),
    ("symlink-outside", "Is a symlink out of the repository"),
    ("symlinked-file", "Has a `SKILL.md` that is a symlink"),
    ("lower-case-file", "Has its file named `skill.md`"),
    ("loose-file", "Is a file `NAME.md` with no directory"),
];

#[derive(Debug, Serialize)]
pub struct CompatibilityTable {
    kind: &'static str,
    format: u32,
    pub clients: Vec<ClientColumn>,
    pub rows: Vec<Row>,
}

#[derive(Debug, Serialize)]
pub struct ClientColumn {
    pub id: &'static str,
    pub title: &'static str,
    pub release: Release,
    /// The roots that it reads and that no row names.
    pub other_roots: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Row {
    pub section: &'static str,
    pub heading: String,
    /// One for each client.
    pub cells: Vec<Cell>,
}

#[derive(Debug, Serialize)]
pub struct Cell {
    pub text: &'static str,
    /// Whether the row's directory or form works. `None` in a row that has no right answer.
    pub works: Option<bool>,
    /// A scenario with the files of this cell, which expects what the client did.
    pub evidence: String,
}

/// The probes of one client, with their results.
struct ClientResults {
    id: &'static str,
    candidates: BTreeSet<Root>,
    builder: ProbeBuilder,
    roots: (Probe, Vec<Observation>),
    files: (Probe, Vec<Observation>),
    precedence: (Probe, Vec<Observation>),
}

impl ClientResults {
    fn new(subject: &dyn Subject) -> Result<Self> {
        let client = subject.target().client;
        let run_probe = |probe: Probe| match subject.observe(&probe.format_name(client.id), &probe.create_plan()) {
            Ok(observations) => Ok((probe, observations)),
            Err(cause) => Err(InferError::ProbeFailed { probe_id: probe.id, cause: cause.into() }),
        };
        let candidates = probes::list_candidate_roots(&[], &client.profile().cloned().unwrap_or_default());
        let roots = run_probe(probes::create_roots_probe(&candidates))?;
        let builder = ProbeBuilder::new(infer::find_loaded_roots(&candidates, &roots.1[0]));
        let builder = builder.ok_or_else(|| InferError::NoRoots { subject: subject.name() })?;
        let files = run_probe(builder.create_files_probe())?;
        // The probe has calls if the client's listing did not show the winners.
        let precedence = run_probe(builder.create_precedence_probe(false))
            .or_else(|_| run_probe(builder.create_precedence_probe(true)))?;
        Ok(Self { id: client.id, candidates, builder, roots, files, precedence })
    }

    fn format_evidence(&self, probe: &Probe, check: &ProbeCheck, observation: &Observation) -> String {
        probe.isolate_check(self.id, check, observation).to_yaml()
    }

    fn create_root_cell(&self, path: &str, is_home: bool) -> Cell {
        use Location::*;
        let mut roots = self.candidates.clone();
        roots.retain(|root| root.path == path && (root.location == Home) == is_home);
        let locations: Vec<_> = roots.intersection(&self.builder.roots).map(|root| root.location).collect();
        let text = match locations[..] {
            [] => "no",
            [Home] => "yes",
            [WorkingDirectory] => "cwd",
            [RepositoryRoot] => "root",
            [WorkingDirectory, RepositoryRoot] => "cwd, root",
            [WorkingDirectory, Parent, RepositoryRoot] => "cwd to root",
            [WorkingDirectory, Parent, RepositoryRoot, AboveRepository] => "cwd to /",
            _ => "some levels",
        };
        let check = &probes::create_roots_probe(&roots).checks[0];
        Cell {
            text,
            works: Some(!locations.is_empty()),
            evidence: self.format_evidence(&self.roots.0, check, &self.roots.1[0]),
        }
    }

    fn create_variant_cell(&self, id: &str) -> Cell {
        let variant = SKILL_VARIANTS.iter().find(|variant| variant.id == id).expect("a row names a variant");
        let check = ProbeCheck::default().with_skill(*variant, &self.builder.main_root.to_scenario_path(), id);
        let (probe, observation) = (&self.files.0, &self.files.1[0]);
        let name = check.names.iter().find(|name| !probes::get_listed_files(observation, name).is_empty());
        let get_values = |kind| name.map_or(&[][..], |name| observation.get(&Key { kind, name: name.clone() }));
        let has_other_description = get_values(ObservationKind::Listing) == [sentinel::UNMARKED]
            || get_values(ObservationKind::Listing) == [sentinel::BUNDLED]
            || get_values(ObservationKind::Says).iter().any(|text| !text.starts_with("{{about}}"));
        let is_truncated = id == "dashes-in-value"
            && get_values(ObservationKind::Listing) != [sentinel::NAME_ONLY]
            && !get_values(ObservationKind::Says).iter().any(|text| text.ends_with(" b"));
        let (text, works) = match name {
            _ if id == MODEL_FLAG.id => {
                if name.is_none() {
                    ("yes", true)
                } else {
                    ("no", false)
                }
            }
            None => ("no", false),
            Some(_) if has_other_description && !["no-description", "no-frontmatter"].contains(&id) => {
                ("text lost", false)
            }
            Some(_) if is_truncated => ("text cut", false),
            Some(name) if name != id && id != "invalid-name" => ("renamed", false),
            Some(_) => ("yes", true),
        };
        Cell { text, works: Some(works), evidence: self.format_evidence(probe, &check, observation) }
    }

    /// Compares the first root at each of `locations`, preferring the path of the main root.
    fn create_precedence_cell(&self, locations: [(&[Location], &'static str); 2]) -> Cell {
        let (roots, main_path) = (&self.builder.roots, &self.builder.main_root.path);
        let sides = locations.map(|(locations, _)| {
            let matching = roots.iter().filter(|root| locations.contains(&root.location));
            matching.min_by_key(|root| root.path != *main_path)
        });
        let (pairs, (probe, observations)) = (probes::list_pairs(roots), &self.precedence);
        let Some(index) = pairs.iter().position(|(_, pair)| pair.iter().all(|root| sides.contains(&Some(root)))) else {
            let evidence = self.create_root_cell(main_path, false).evidence;
            return Cell { text: "reads one", works: None, evidence };
        };
        let (name, pair) = &pairs[index];
        let text = match infer::find_pair_winners(roots, observations)[index] {
            _ if probes::get_listed_files(&observations[0], name).len() > 1 => "both",
            None => "neither",
            winner => locations[usize::from(winner == sides[1])].1,
        };
        let mut check = ProbeCheck::default().with_pair(*pair, name);
        let call_index = probe.checks.iter().position(|check| check.step.call.as_ref() == Some(name));
        check.step.call = call_index.map(|_| name.clone());
        Cell {
            text,
            works: None,
            evidence: self.format_evidence(probe, &check, &observations[call_index.unwrap_or(0)]),
        }
    }

    fn list_other_roots(&self) -> Vec<String> {
        let format_root = |root: &Root| match root.location {
            Location::Home => (!HOME_PATHS.contains(&&*root.path)).then(|| root.to_scenario_path()),
            _ => (!PROJECT_PATHS.contains(&&*root.path)).then(|| root.path.clone()),
        };
        BTreeSet::from_iter(self.builder.roots.iter().filter_map(format_root)).into_iter().collect()
    }
}

impl CompatibilityTable {
    /// Each of `subjects` is a recording that `skillsim infer --record` wrote.
    pub fn new(subjects: &[&dyn Subject]) -> Result<Self> {
        use Location::*;
        use rayon::prelude::*;
        let results = subjects.par_iter().map(|subject| ClientResults::new(*subject)).collect::<Result<Vec<_>>>()?;
        let mut rows = Vec::new();
        let mut add_row = |section, heading: &str, create_cell: &dyn Fn(&ClientResults) -> Cell| {
            rows.push(Row { section, heading: heading.to_owned(), cells: results.iter().map(create_cell).collect() });
        };
        for (paths, prefix) in [(&PROJECT_PATHS[..], ""), (&HOME_PATHS[..], "~/")] {
            for path in paths {
                add_row("Where a skill is found", &format!("`{prefix}{path}`"), &|client| {
                    client.create_root_cell(path, !prefix.is_empty())
                });
            }
        }
        for (id, heading) in VARIANT_ROWS {
            add_row("Whether the LLM is told of a skill that…", heading, &|client| client.create_variant_cell(id));
        }
        let heading = "`disable-model-invocation: true` hides it";
        add_row("Whether a guard works", heading, &|client| client.create_variant_cell(MODEL_FLAG.id));
        for (heading, locations) in [
            ("Project and home", [(&[WorkingDirectory, RepositoryRoot][..], "project"), (&[Home][..], "home")]),
            (
                "Working directory and repository root",
                [(&[WorkingDirectory][..], "cwd"), (&[RepositoryRoot][..], "root")],
            ),
        ] {
            add_row("Which copy of a name wins", heading, &|client| client.create_precedence_cell(locations));
        }
        let create_column = |(subject, results): (&&dyn Subject, &ClientResults)| {
            let target = subject.target();
            ClientColumn {
                id: results.id,
                title: target.client.title,
                release: target.release,
                other_roots: results.list_other_roots(),
            }
        };
        Ok(Self {
            kind: "compatibility",
            format: 1,
            clients: subjects.iter().zip(&results).map(create_column).collect(),
            rows,
        })
    }

    pub fn to_markdown(&self) -> String {
        let mut text = include_str!("compatibility.md").to_owned();
        let ids: String = self.clients.iter().map(|client| format!(" {} |", client.id)).collect();
        for rows in self.rows.chunk_by(|left, right| left.section == right.section) {
            let has_counts = rows[0].cells.iter().any(|cell| cell.works.is_some());
            let (count_heading, column_count) =
                (if has_counts { " Works in |" } else { "" }, self.clients.len() + usize::from(has_counts));
            let _ = writeln!(
                text,
                "\n## {}\n\n| |{count_heading}{ids}\n|---|{}",
                rows[0].section,
                "---|".repeat(column_count)
            );
            for Row { heading, cells, .. } in rows {
                let count = cells.iter().filter(|cell| cell.works == Some(true)).count();
                let count = if has_counts { format!(" {count} of {} |", cells.len()) } else { String::new() };
                let format_cell = |cell: &Cell| match cell.works {
                    Some(true) => format!(" **{}** |", cell.text),
                    _ => format!(" {} |", cell.text),
                };
                let _ = writeln!(text, "| {heading} |{count}{}", String::from_iter(cells.iter().map(format_cell)));
            }
        }
        text += "\n## Clients\n\n| Client | Release | Other directories that it reads |\n|---|---|---|\n";
        for ClientColumn { id, release, other_roots, .. } in &self.clients {
            let roots = Vec::from_iter(other_roots.iter().map(|root| format!("`{root}`"))).join(", ");
            let _ = writeln!(text, "| {id} | {release} | {} |", if roots.is_empty() { "none" } else { &roots });
        }
        text
    }
}
