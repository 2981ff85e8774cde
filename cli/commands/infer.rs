mod package;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde_json::json;
use skillsim_conformance::fuzz::{self, BaselineMode, CaseSource, Comparer, Fuzzer, Tolerance};
use skillsim_conformance::infer::{DefinitionText, Inference, ProbeResult, Prober, Retargeted};
use skillsim_conformance::storage::{self, FileKind, OutputFile};
use skillsim_conformance::suite::{EmbeddedIndex, Shard};
use skillsim_conformance::trace::{Recording, Trace};
use skillsim_conformance::{Subject, definition};
use skillsim_model::types::text::is_valid_skill_name;
use skillsim_model::{BehaviorMode, Client, ClientModel, Target};

use self::package::PackageArguments;
use crate::Exit;
use crate::output::{self, escape_control_characters};
use crate::subject::{ExecutionArguments, SubjectArguments};

const TYPED_PREFIXES: [&str; 3] = ["/", "/skill:", "$"];
const TIE_STATEMENT: &str = "Of two skills with one name in one skills directory, either may have precedence.";

/// Learn a client's profile from a few probe sessions, check it on generated trees, and write its definition
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  skillsim infer --npm @acme/agent --config-dir .acme --output acme.yaml\n  \
    skillsim infer --client ./acme.yaml@1.5.0 --output acme.yaml\n  \
    skillsim infer --config-dir .acme --output acme.yaml -- ./my-adapter")]
#[command(group = clap::ArgGroup::new("source").conflicts_with_all(["client", "adapter"]))]
pub struct Arguments {
    /// The definition to write. An existing one keeps all but its `profile` and `release`
    #[arg(long = "output", value_name = "FILE")]
    output_path: PathBuf,
    /// A directory of the client's own, such as .acme, in which to look for skills. Repeatable
    #[arg(long = "config-dir", value_name = "NAME", value_parser = parse_config_directory)]
    config_directories: Vec<String>,
    /// The real client: a name or a definition, with an optional @VERSION
    #[arg(long, value_name = "CLIENT", value_parser = definition::parse_target_without_profile)]
    client: Option<Target>,
    /// The number of generated trees on which to check the profile
    #[arg(long = "cases", value_name = "N", default_value_t = 20)]
    case_count: u64,
    /// The same seed gives the same trees
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The directory in which to save what the profile does not predict, as scenarios
    #[arg(long = "out", value_name = "DIR", default_value = "fuzz-findings")]
    findings_directory: PathBuf,
    /// Also merge the probes' observations into a recording, for `conform --replay` and `compatibility`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Read the probes' observations from a recording instead of running a subject. No tree is checked
    #[arg(long, value_name = "FILE", conflicts_with_all = ["client", "source", "adapter", "record", "case_count"])]
    replay: Option<PathBuf>,
    #[command(flatten)]
    execution: ExecutionArguments,
    #[command(flatten)]
    package: PackageArguments,
    /// Your adapter's command line
    #[arg(last = true, value_name = "COMMAND")]
    adapter: Vec<OsString>,
}

fn parse_config_directory(text: &str) -> Result<String, &'static str> {
    let name = text.trim_start_matches("~/").trim_end_matches('/');
    let is_valid = name.split('/').all(|part| !["", ".", "..", "~"].contains(&part) && !part.contains(['{', '}']));
    is_valid.then(|| name.to_owned()).ok_or("expected a relative path such as .acme")
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        self.execution.initialize_process()?;
        let file =
            OutputFile::prepare_path(&self.output_path, FileKind::Definition, self.record.iter().chain(&self.replay))?;
        let record_file =
            self.record.as_ref().map(|path| OutputFile::prepare_path(path, FileKind::Trace, [""; 0])).transpose()?;
        let replayed = self.replay.as_deref().map(Recording::read).transpose()?;
        let given_target = replayed.as_ref().map(Subject::target).or(self.client);
        let mut text = self.create_initial_text(&file, given_target)?;
        let driver = self.package.build_driver()?;
        if let Some(release) =
            driver.as_ref().map(|(release, _)| *release).or(given_target.map(|target| target.release))
        {
            text.set_key("release", &json!(release));
        }
        driver.iter().for_each(|(_, driver)| text.set_key("driver", driver));
        let file_name = self.output_path.to_string_lossy();
        let previous = definition::register_text(&file_name, &text.to_text())?;
        if driver.is_some() {
            // If a probe fails, the user corrects this section and runs the command again.
            file.write(&text.to_text())?;
        }
        let target = given_target.unwrap_or(Target::from_pinned(previous));
        let subject = match replayed {
            Some(recording) => Box::new(recording),
            None => self.create_subject(target)?,
        };
        let known_profile = previous.profile().context("a definition has a profile")?;
        let mut prober = Prober {
            subject: &*subject,
            client_id: target.client.id,
            config_directories: &self.config_directories,
            known_profile,
            typed_prefixes: &self.list_typed_prefixes(target, driver.is_some()),
            results: Vec::new(),
        };
        let inference = prober.infer_profile();
        let client =
            inference.as_ref().ok().map(|inference| write_definition(&file, &file_name, text, inference)).transpose();
        record_file.iter().try_for_each(|file| save_recording(file, &*subject, &prober.results))?;
        let (inference, client) = (inference?, client?.unwrap_or(previous));

        let mut lines = vec![format!("{}: wrote {file_name} from {} probes", subject.name(), prober.results.len())];
        lines.extend(list_changes(previous, client));
        let has_findings = self.check_profile(&*subject, client, &inference, &mut lines)?;
        output::print_text(&String::from_iter(lines.iter().map(|line| escape_control_characters(line) + "\n")))?;
        Ok(Exit::from_findings(has_findings))
    }

    /// The output file if it exists, or else the definition of `target`, or else a header.
    fn create_initial_text(&self, file: &OutputFile, target: Option<Target>) -> Result<DefinitionText> {
        let existing =
            file.get_existing_path().map(storage::read_text).transpose()?.filter(|text| !text.trim().is_empty());
        let source = target.and_then(|target| target.client.defined?.source.as_ref());
        if let Some(text) = existing.as_deref().or(source.map(|source| &*source.text)) {
            return Ok(DefinitionText::new(text));
        }
        let stem = self.output_path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let directory = self.config_directories.first().map(|name| name.trim_start_matches('.'));
        let ids = [target.map(|target| target.client.id), directory, Some(&stem)].into_iter().flatten();
        let id = ids.into_iter().find(|id| is_valid_skill_name(id)).unwrap_or("client");
        let mut text = DefinitionText::new("format: 1");
        let title = target.map_or(id, |target| target.client.title);
        [("id", id), ("title", title), ("release", "0.0.0")]
            .iter()
            .for_each(|(key, value)| text.set_key(key, &json!(value)));
        Ok(text)
    }

    fn create_subject(&self, target: Target) -> Result<Box<dyn Subject>> {
        let has_subject =
            self.client.is_some() || !self.adapter.is_empty() || definition::find_driver(target.client).is_some();
        ensure!(has_subject, "give the client with --client, --npm, --pypi or --exe, or an adapter after `--`");
        let arguments = SubjectArguments::from_client(target, self.execution.clone(), self.adapter.clone());
        Ok(Box::new(arguments.create_program()?.context("the arguments name a client")?))
    }

    /// Each candidate costs a real client two more starts, so a definition with a profile is taken at its word.
    fn list_typed_prefixes(&self, target: Target, is_new_driver: bool) -> Vec<String> {
        let user_prefix = definition::find_driver(target.client).and_then(|driver| driver.invocation.user_prefix);
        let description = ClientModel::new(target, BehaviorMode::Actual).describe_client();
        let is_described = target.client.profile().is_none_or(|profile| !profile.roots.is_empty());
        match user_prefix.or(description.sigil.map(str::to_owned)) {
            Some(prefix) if self.adapter.is_empty() => vec![prefix],
            None if self.adapter.is_empty() && is_described && !is_new_driver => Vec::new(),
            prefix => prefix.into_iter().chain(TYPED_PREFIXES.map(str::to_owned)).collect(),
        }
    }

    /// Adds the results to `lines`, and returns whether the profile failed to predict something.
    fn check_profile(
        &self,
        subject: &dyn Subject,
        client: &'static Client,
        inference: &Inference,
        lines: &mut Vec<String>,
    ) -> Result<bool> {
        for residual in &inference.residuals {
            let stem = format!("{}-probe", client.id);
            let path = fuzz::write_new_file(&self.findings_directory, &stem, &residual.scenario.to_yaml())?;
            lines.push(format!("No profile predicts this probe, saved as {}", path.display()));
            lines.extend(residual.details.iter().map(|detail| format!("  {detail}")));
        }
        if self.case_count == 0 || self.replay.is_some() || !inference.residuals.is_empty() {
            return Ok(!inference.residuals.is_empty());
        }
        let subject = Retargeted { subject, target: Target::from_pinned(client) };
        let fuzzer = Fuzzer {
            targets: vec![subject.target],
            comparer: Some(Comparer::new(&subject, Tolerance::Exact)),
            source: CaseSource::Random { case_count: self.case_count, density: 1 },
            seed: self.seed,
            shard: Shard::WHOLE,
            max_finding_count: 1,
            shrinks: true,
            output_directory: self.findings_directory.clone(),
            baseline: BaselineMode::None,
        };
        let progress_bar = output::create_progress_bar(self.case_count);
        let summary = fuzzer.run(|_, _| progress_bar.inc(1))?;
        for finding in &summary.findings {
            lines.push(format!(
                "The profile does not predict tree {}, saved as {}",
                finding.case,
                finding.file.display()
            ));
            lines.extend(finding.details.iter().map(|detail| format!("  {detail}")));
        }
        let agreement_count = summary.case_count - summary.finding_count;
        lines.push(format!("{agreement_count} of {} generated trees agree with the profile", summary.case_count));
        Ok(!summary.findings.is_empty())
    }
}

/// Returns the client of the written definition, which is now registered.
fn write_definition(
    file: &OutputFile,
    name: &str,
    mut text: DefinitionText,
    inference: &Inference,
) -> Result<&'static Client> {
    if !text.has_key("profile") && !text.has_key("basis") {
        text.set_key("basis", &json!("observed"));
    }
    text.set_key("profile", &json!(inference.profile));
    let mut rules = Client::from_definition_text(name, &text.to_text())?
        .defined
        .map_or_default(|client| client.definition.rules.clone());
    if inference.has_unordered_ties && rules.iter().all(|rule| rule.id != "tie-winner") {
        rules.push(serde_json::from_value(
            json!({ "id": "tie-winner", "basis": "unspecified", "statement": TIE_STATEMENT }),
        )?);
        text.set_key("rules", &json!(rules));
    }
    let client = definition::register_text(name, &text.to_text())?;
    file.write(&text.to_text())?;
    Ok(client)
}

fn save_recording(file: &OutputFile, subject: &dyn Subject, results: &[ProbeResult]) -> Result<()> {
    let mut recording = Recording::new(subject, file)?;
    for ProbeResult { probe, plan, observations } in results {
        let trace = Trace { digest: plan.compute_digest(), steps: observations.clone() };
        recording.scenarios.insert(probe.format_name(subject.target().client.id), trace);
    }
    Ok(recording.save_traces(file, &EmbeddedIndex::default())?)
}

/// The statements that only one of the two clients has. There are none for a first profile.
fn list_changes(previous: &Client, current: &Client) -> Vec<String> {
    if previous.profile().is_none_or(|profile| profile.roots.is_empty()) {
        return Vec::new();
    }
    let mut lines = Vec::new();
    for (sign, client, other) in [('-', previous, current), ('+', current, previous)] {
        let rules =
            client.rules().iter().filter(|rule| other.rules().iter().all(|known| known.statement != rule.statement));
        lines.extend(rules.map(|rule| format!("{sign} {}: {}", rule.id, rule.statement)));
    }
    if lines.is_empty() { vec!["The profile is unchanged".to_owned()] } else { lines }
}
