//! `--live`: a real client's skills in place of the model's, and the differences between the two.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use skillsim_conformance::live::{LiveRequest, ObservedSkill, predict_skills};
use skillsim_conformance::process;
use skillsim_conformance::subject::Program;
use skillsim_model::types::{
    DefinitionKind, ListingEntry, Origin, ReachableSkill, ResolvedSkill, Scope, SkillDefinition, Truncation,
};
use skillsim_model::{AbsolutePathBuf, FileSystem, RuleTrace, Session, SessionView, Target};
use skillsim_sim::marker::{self, MarkerKind};
use skillsim_sim::mirror::Mirror;

use crate::subject::{ExecutionArguments, parse_seconds};

#[derive(clap::Args)]
#[command(next_help_heading = "Real client")]
pub struct LiveArguments {
    /// Ask the real client, in the sandbox and on a copy of the files, and report where the model disagrees
    #[arg(long)]
    pub live: bool,
    /// Your own copy of the client, instead of one from its registry
    #[arg(long, value_name = "PATH", requires = "live")]
    pub exe: Option<PathBuf>,
    /// How long to wait for each reply of the client [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, requires = "live")]
    timeout: Option<Duration>,
}

impl LiveArguments {
    /// Installs the client if `--live` was given. Among several, one that cannot run offline is left to the model.
    pub fn prepare_client(
        &self,
        target: Target,
        executable: Option<PathBuf>,
        is_side_by_side: bool,
    ) -> Result<Option<Program>> {
        anyhow::ensure!(self.exe.is_none() || !is_side_by_side, "--exe requires a single --client");
        if !self.live || is_side_by_side && target.client.unchecked_reason.is_some() {
            return Ok(None);
        }
        process::install_interrupt_handler();
        let execution = ExecutionArguments { no_sandbox: false, timeout: self.timeout, jobs: None };
        execution.prepare_real_client(target, executable).map(Some)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Difference {
    pub name: String,
    pub path: Option<AbsolutePathBuf>,
    /// What the real client does with the skill, and what the model predicts.
    pub observed: String,
    pub predicted: String,
}

/// A skill on which the client and the model disagree, as the client has it.
struct UnpredictedSkill {
    skill: ResolvedSkill,
    menu_names: Vec<String>,
    listing_entry: Option<ListingEntry>,
}

type SkillKey = (String, Option<AbsolutePathBuf>);

pub struct LiveSession {
    confirmed_keys: HashSet<SkillKey>,
    unpredicted_skills: Vec<UnpredictedSkill>,
    pub differences: Vec<Difference>,
}

impl LiveSession {
    /// Starts the real client with the launch inputs of `session`, on `mirror`, which is a copy of `fs`.
    pub fn observe_client(
        program: &Program,
        mirror: &Mirror,
        fs: &dyn FileSystem,
        session: &Session,
        accessed_files: &[String],
    ) -> Result<Self> {
        let (environment, options) = (session.environment(), session.options());
        let sigil = session.model().describe_client().sigil.unwrap_or_default();
        let request = LiveRequest { program, mirror, fs, environment, options, accessed_files, sigil };
        let observed =
            request.observe_session().with_context(|| format!("{} in {}", session.model().target, environment.cwd))?;
        Ok(Self::compare_skills(session, observed.skills, predict_skills(session, &observed.capabilities)))
    }

    fn compare_skills(session: &Session, observed: Vec<ObservedSkill>, predicted: Vec<ObservedSkill>) -> Self {
        let mut skills_by_key: BTreeMap<SkillKey, [Vec<ObservedSkill>; 2]> = BTreeMap::new();
        for (side, skills) in [observed, predicted].into_iter().enumerate() {
            for skill in skills {
                skills_by_key.entry((skill.name.clone(), skill.file.clone())).or_default()[side].push(skill);
            }
        }
        let mut live = Self { confirmed_keys: HashSet::new(), unpredicted_skills: Vec::new(), differences: Vec::new() };
        for (key, [observed, predicted]) in skills_by_key {
            let shows_text = !observed.iter().zip(&predicted).all(|(left, right)| has_same_description(left, right));
            let [client, model] = [&observed, &predicted].map(|skills| describe_skills(skills, shows_text));
            if client == model {
                live.confirmed_keys.insert(key);
            } else {
                live.unpredicted_skills.extend(observed.into_iter().map(|skill| UnpredictedSkill::new(session, skill)));
                if key.1.is_some() || !session.model().target.client.has_unknown_bundled_skills() {
                    live.differences.push(Difference { name: key.0, path: key.1, observed: client, predicted: model });
                }
            }
        }
        live
    }

    /// Replaces the skills of `view` by the client's. Where the two agree, the model's entry is kept for its rules.
    pub fn apply_to_view<'a>(&'a self, view: &mut SessionView<'a>) {
        view.skills.retain(|ReachableSkill { skill, .. }| {
            let file = skill.definition.file().map(|_| skill.definition.canonical_path.clone());
            skill.names().any(|name| self.confirmed_keys.contains(&(name.to_owned(), file.clone())))
        });
        let loaded_paths: HashSet<_> = self.unpredicted_skills.iter().map(|item| &item.skill.definition.path).collect();
        view.skipped_files.retain(|file| !loaded_paths.contains(&file.path));
        view.skills.extend(self.unpredicted_skills.iter().map(|item| ReachableSkill {
            skill: &item.skill,
            typed_names: item.menu_names.iter().map(String::as_str).collect(),
            listing_entry: item.listing_entry.as_ref(),
            rules: RuleTrace::default(),
        }));
    }
}

fn get_description(skill: &ObservedSkill) -> Option<&str> {
    skill.listing_entry.as_ref()?.description.as_deref()
}

/// White space is ignored. A description with a marker was derived from the copy's body, so it is not compared.
fn has_same_description(observed: &ObservedSkill, predicted: &ObservedSkill) -> bool {
    let (Some(observed), Some(predicted)) = (get_description(observed), get_description(predicted)) else {
        return true;
    };
    marker::contains_marker(observed, MarkerKind::Body) || observed.split_whitespace().eq(predicted.split_whitespace())
}

fn describe_skills(skills: &[ObservedSkill], shows_text: bool) -> String {
    let describe_skill = |skill: &ObservedSkill| {
        let listing = match (&skill.listing_entry, get_description(skill)) {
            (None, _) => "not listed".to_owned(),
            (Some(_), None) => "listed by name".to_owned(),
            (Some(_), Some(text)) if shows_text => format!("listed as {text:?}"),
            (Some(_), Some(_)) => "listed with its description".to_owned(),
        };
        match &skill.menu_names[..] {
            [] => format!("{listing}, not in the menu"),
            names => format!("{listing}, in the menu as `{}`", names.join("` and `")),
        }
    };
    if skills.is_empty() {
        "absent".to_owned()
    } else {
        skills.iter().map(describe_skill).collect::<Vec<_>>().join("; ")
    }
}

impl UnpredictedSkill {
    fn new(session: &Session, observed: ObservedSkill) -> Self {
        let ObservedSkill { name, file, menu_names, listing_entry } = observed;
        let definition = match file {
            Some(file) => find_or_create_definition(session, file),
            None => Arc::new(SkillDefinition::new_bundled(&name, None, true, RuleTrace::default())),
        };
        let listing_entry = listing_entry.map(|entry| ListingEntry {
            name: entry.name,
            definition: definition.clone(),
            truncation: entry
                .description
                .as_ref()
                .is_some_and(|text| text.ends_with('…'))
                .then_some(Truncation::Shortened),
            description: entry.description,
            applies_to: entry.applies_to,
            width: 0,
            name_width: 0,
            rules: RuleTrace::default(),
        });
        let skill = ResolvedSkill {
            name,
            applies_to: listing_entry.as_ref().and_then(|entry| entry.applies_to.clone()),
            is_user_invocable: !menu_names.is_empty(),
            is_model_invocable: listing_entry.is_some(),
            is_listed: listing_entry.is_some(),
            ..ResolvedSkill::new(&definition)
        };
        Self { skill, menu_names, listing_entry }
    }
}

fn find_or_create_definition(session: &Session, file: AbsolutePathBuf) -> Arc<SkillDefinition> {
    if let Some(skill) = session.list_skills().into_iter().find(|skill| skill.definition.canonical_path == file) {
        return skill.definition.clone();
    }
    let top_name = file.strip_directory(session.environment().home());
    let scope = if top_name.is_some_and(|path| path.starts_with('.')) { Scope::Personal } else { Scope::Project };
    let kind =
        if file.file_name().eq_ignore_ascii_case("SKILL.md") { DefinitionKind::Skill } else { DefinitionKind::Command };
    let origin = Arc::new(Origin { kind, scope, ..Origin::default() });
    Arc::new(SkillDefinition { origin, path: file.clone(), canonical_path: file, ..SkillDefinition::default() })
}
