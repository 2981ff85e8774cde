mod table;

use std::mem::ManuallyDrop;
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;
use skillsim_diagnostics::layout::find_project_root;
use skillsim_diagnostics::nested::find_pending_nested_skills;
use skillsim_diagnostics::status::{ListingDetail, mark_duplicate_paths};
use skillsim_model::resolution::listing::measure_listing;
use skillsim_model::types::{DefinitionKind, ReachableSkill, Scope, SkippedFile};
use skillsim_model::{AbsolutePath, FileSystem, RuleTrace, Session, SessionView, Target};
use skillsim_sim::filesystem::{CachedFs, OsFs};
use skillsim_sim::mirror::Mirror;

use crate::Exit;
use crate::live::{Difference, LiveArguments, LiveSession};
use crate::output::{self, Format};
use crate::setup::{Setup, SetupArguments};
use crate::text_buffer::TextBuffer;

const FORMAT: u32 = 1;

/// Show the skills of a session that starts in a directory, and the files that do not load
///
/// Exit status: 1 if, with `--live`, the model disagrees with the real client.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  skillsim list --client all\n  \
    skillsim list apps/web --touch src/app.ts --format json")]
pub struct Arguments {
    /// Where the session starts
    #[arg(default_value = ".", value_name = "DIR")]
    directory: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    setup: SetupArguments,
    #[command(flatten)]
    live: LiveArguments,
}

/// One client's session. The `skipped_files` of its view include the pending nested skills.
struct Inventory<'a> {
    session: &'a Session,
    view: SessionView<'a>,
    listing_width: usize,
    is_nested_search_partial: bool,
    /// With `--live`: where the model disagrees with the real client, whose skills `view` has.
    differences: Option<&'a [Difference]>,
}

#[derive(Serialize)]
struct AllClientsJson<'a> {
    format: u32,
    clients: Vec<ClientJson<'a>>,
}

#[derive(Serialize)]
struct ClientJson<'a> {
    format: u32,
    client: Target,
    #[serde(rename = "caveat")]
    warning: Option<String>,
    assumptions: &'a [String],
    skills: Vec<SkillJson<'a>>,
    not_loaded: Vec<SkippedFileJson<'a>>,
    nested_is_partial: bool,
    listing_size: usize,
    listing_budget: Option<usize>,
    live: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    differences: Option<&'a [Difference]>,
}

#[derive(Serialize)]
struct SkillJson<'a> {
    name: &'a str,
    path: Option<&'a AbsolutePath>,
    scope: Scope,
    #[serde(rename = "form")]
    kind: DefinitionKind,
    #[serde(rename = "typed_as")]
    typed_names: &'a [&'a str],
    description: Option<&'a str>,
    #[serde(rename = "model_sees")]
    listing_detail: ListingDetail,
    applies_to: Option<&'a str>,
    rules: Vec<&'static str>,
}

#[derive(Serialize)]
struct SkippedFileJson<'a> {
    path: &'a AbsolutePath,
    rules: Vec<&'static str>,
    reason: String,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let setup = self.setup.resolve_setup(&self.directory)?;
        let cache = ManuallyDrop::new(CachedFs::with_skill_files(setup.clients.len() > 1));
        // One session without file accesses repeats too few calls to gain from the cache.
        let fs: &dyn FileSystem =
            if setup.clients.len() > 1 || !setup.accessed_files.is_empty() { &*cache } else { &OsFs };
        let sessions = setup.clients.par_iter().map(|client| setup.start_session(client, fs));
        // Dropping the sessions and their views would only delay the exit.
        let sessions = ManuallyDrop::new(sessions.collect::<Vec<_>>());
        let live_sessions =
            sessions.iter().map(|session| self.observe_client(&setup, session)).collect::<Result<Vec<_>>>()?;
        let inventories = sessions
            .par_iter()
            .zip(&live_sessions)
            .map(|(session, live)| Inventory::new(session, fs, &cache, live.as_ref()));
        let inventories = ManuallyDrop::new(inventories.collect::<Vec<_>>());
        match (self.format, setup.is_side_by_side) {
            (Format::Json, false) => output::print_json(&ClientJson::new(&inventories[0]))?,
            (Format::Json, true) => {
                output::print_json(&AllClientsJson {
                    format: FORMAT,
                    clients: inventories.iter().map(ClientJson::new).collect(),
                })?;
            }
            (Format::Text, is_all) => {
                let mut page = TextBuffer::new(&setup.environment);
                match is_all {
                    true => table::write_all_clients(&mut page, &inventories, fs),
                    false => table::write_client(&mut page, &inventories[0]),
                }
                inventories.iter().for_each(|inventory| table::write_differences(&mut page, inventory));
                page.add_assumptions(inventories.iter().map(|item| (item.target(), &item.view.assumptions[..])));
                page.add_caveats(&setup.list_targets());
                output::print_text(&page.text)?;
            }
        }
        Ok(Exit::from_findings(live_sessions.iter().flatten().any(|live| !live.differences.is_empty())))
    }

    /// With `--live`, the real client's counterpart of `session`.
    fn observe_client(&self, setup: &Setup, session: &Session) -> Result<Option<LiveSession>> {
        let program = self.live.prepare_client(session.model().target, self.live.exe.clone(), setup.is_side_by_side)?;
        let Some(program) = program else { return Ok(None) };
        let repository = find_project_root(&OsFs, setup.environment.start_directory());
        let mirror = Mirror::from_session(
            session.model(),
            &OsFs,
            repository,
            &setup.environment,
            session.options(),
            &setup.accessed_files,
        );
        LiveSession::observe_client(&program, &mirror, &OsFs, session, &setup.accessed_files).map(Some)
    }
}

impl<'a> Inventory<'a> {
    fn new(session: &'a Session, fs: &dyn FileSystem, cache: &CachedFs, live: Option<&'a LiveSession>) -> Self {
        let (mut view, nested) = (session.build_view(fs), find_pending_nested_skills(session, cache));
        view.skipped_files.extend(nested.files);
        mark_duplicate_paths(&mut view, fs);
        live.inspect(|live| live.apply_to_view(&mut view));
        let listing_width = measure_listing(&session.conversation().listing);
        Self {
            session,
            view,
            listing_width,
            is_nested_search_partial: nested.is_partial,
            differences: live.map(|live| &live.differences[..]),
        }
    }

    fn target(&self) -> Target {
        self.session.model().target
    }
}

impl<'a> ClientJson<'a> {
    fn new(inventory: &'a Inventory) -> Self {
        let (model, view) = (inventory.session.model(), &inventory.view);
        let list_rule_ids = |trace: &RuleTrace| model.list_rules(trace).map(|rule| rule.id).collect();
        let convert_skill =
            |reachable @ ReachableSkill { skill, typed_names, listing_entry, rules }: &'a ReachableSkill| SkillJson {
                name: &skill.name,
                path: skill.definition.file(),
                scope: skill.origin().scope,
                kind: skill.origin().kind,
                typed_names,
                // A bundled skill's description is the vendor's text, which the model does not have.
                description: listing_entry
                    .and_then(|entry| entry.description.as_deref())
                    .filter(|_| skill.definition.bundled.is_none()),
                listing_detail: ListingDetail::from_skill(reachable),
                applies_to: skill.applies_to.as_deref(),
                rules: list_rule_ids(rules),
            };
        let convert_file = |file: &'a SkippedFile| SkippedFileJson {
            path: &file.path,
            rules: list_rule_ids(&file.rules),
            reason: file.reason.to_string(),
        };
        Self {
            format: FORMAT,
            client: model.target,
            warning: model.target.get_warning(),
            assumptions: &view.assumptions,
            skills: view.skills.iter().map(convert_skill).collect(),
            not_loaded: view.skipped_files.iter().map(convert_file).collect(),
            nested_is_partial: inventory.is_nested_search_partial,
            listing_size: inventory.listing_width,
            listing_budget: view.budget,
            live: inventory.differences.is_some(),
            differences: inventory.differences,
        }
    }
}
