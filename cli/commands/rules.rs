use std::fmt::Write;
use std::path::Path;

use anyhow::{Result, bail};
use serde_json::json;
use skillsim_conformance::definition;
use skillsim_conformance::suite::NamedScenario;
use skillsim_model::{Client, ReleaseRange, Rule, RuleId, Target};

use crate::Exit;
use crate::output::{self, FAINT, STRONG, WARN, apply_style};

/// Show the catalogue of rules
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  skillsim rules nested-lazy\n  skillsim rules --client claude-code@2.1.245 --format json"
)]
pub struct Arguments {
    /// Only these rules
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Only this client's rules. With @VERSION, only those that apply to that release
    #[arg(long)]
    client: Option<String>,
    /// Only the rules that the real client contradicts
    #[arg(long)]
    deviations: bool,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    /// The pages under docs/rules, or with --deviations the page docs/deviations.md
    Markdown,
}

/// A rule with the scenarios that cite it.
struct Entry<'s> {
    client: &'static Client,
    rule: RuleId,
    scenarios: Vec<&'s str>,
}

impl Arguments {
    pub fn run(self) -> Result<Exit> {
        let target = self.client.as_deref().map(definition::parse_target).transpose()?;
        let suite =
            skillsim::suite_where(|name| target.is_none_or(|target| Path::new(name).starts_with(target.client.id)))?;
        let entries = self.select_entries(target, &suite)?;
        match self.format {
            Format::Text => output::print_text(&entries.iter().map(format_text).collect::<String>())?,
            Format::Json => {
                output::print_json(&json!({ "format": 1, "rules": entries.iter().map(to_json).collect::<Vec<_>>() }))?
            }
            Format::Markdown => output::print_text(&format_markdown(&entries, self.deviations))?,
        }
        Ok(Exit::Success)
    }

    fn select_entries<'s>(&self, target: Option<Target>, suite: &'s [NamedScenario]) -> Result<Vec<Entry<'s>>> {
        let release =
            target.map(|target| target.release).filter(|_| self.client.as_ref().is_some_and(|text| text.contains('@')));
        let mut entries = Vec::new();
        for client in Client::list_all().filter(|client| target.is_none_or(|target| target.client == *client)) {
            for &rule in
                client.rules().iter().filter(|rule| release.is_none_or(|release| rule.releases.contains(release)))
            {
                let cites_rule = |scenario: &&NamedScenario| {
                    let steps = scenario.plan.steps.iter().filter(|step| !self.deviations || !step.actual.is_empty());
                    steps.flat_map(|step| &step.rules).any(|cited| *cited == rule)
                };
                entries.push(Entry {
                    client,
                    rule,
                    scenarios: suite.iter().filter(cites_rule).map(|scenario| scenario.name.as_str()).collect(),
                });
            }
        }
        if let Some(unknown) = self.ids.iter().find(|id| entries.iter().all(|entry| entry.rule.id != *id)) {
            bail!("unknown rule `{unknown}`");
        }
        entries.retain(|Entry { rule, .. }| {
            (self.ids.is_empty() || self.ids.iter().any(|id| id == rule.id))
                && (!self.deviations || rule.deviation.is_some())
        });
        Ok(entries)
    }
}

fn to_json(Entry { client, rule, scenarios }: &Entry) -> serde_json::Value {
    json!({
        "id": rule.id,
        "client": client.id,
        "basis": rule.basis,
        "text": rule.statement,
        "source": rule.source,
        "versions": rule.releases.to_string(),
        "checked": rule.is_checked && client.unchecked_reason.is_none(),
        "deviation": rule.deviation.as_ref().map(|deviation| json!({ "text": deviation.statement, "versions": deviation.releases.to_string() })),
        "scenarios": scenarios,
    })
}

/// The rule's basis, with its release range and whether it is unchecked.
fn format_basis(Entry { client, rule, .. }: &Entry) -> String {
    let releases = (rule.releases != ReleaseRange::ALL).then(|| rule.releases.to_string());
    let unchecked = (!rule.is_checked || client.unchecked_reason.is_some()).then(|| "unchecked".to_owned());
    [Some(rule.basis.to_string()), releases, unchecked].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn format_deviation(rule: &Rule) -> Option<String> {
    let deviation = rule.deviation.as_ref()?;
    let releases = (deviation.releases != ReleaseRange::ALL).then(|| format!(" ({})", deviation.releases));
    Some(format!("{}{}", deviation.statement, releases.unwrap_or_default()))
}

fn format_text(entry @ Entry { client, rule, .. }: &Entry) -> String {
    let actual = format_deviation(rule)
        .map_or(String::new(), |text| format!("  {} {text}\n", apply_style(WARN, "The real client differs:")));
    format!(
        "{} ({}; {})\n  {}\n{actual}  {}\n",
        apply_style(STRONG, rule.id),
        client.id,
        format_basis(entry),
        rule.statement,
        apply_style(FAINT, rule.source)
    )
}

fn format_markdown(entries: &[Entry], only_deviations: bool) -> String {
    let escape_cell = |text: &str| text.replace('|', "\\|");
    let (mut page, root_path) = (String::new(), if only_deviations { "../" } else { "../../" });
    if only_deviations {
        page += "# Where real clients contradict their docs\n\nGenerated by `skillsim rules --deviations --format markdown`. `conform` judges by \
            the docs and gives `known` to exactly the outcomes below. `list`, `explain` and `scan` follow the real client.\n";
    }
    for group in entries.chunk_by(|left, right| left.client == right.client) {
        let Client { id, title, pinned, oldest, unchecked_reason, .. } = group[0].client;
        let _ = match only_deviations {
            true => write!(
                page,
                "\n## {title}\n\n| Rule | The docs say | The client does | Shown by |\n|---|---|---|---|\n"
            ),
            false => write!(
                page,
                "# Rules of {title}\n\nGenerated by `skillsim rules --client {id} --format markdown`. {}\n\n\
                | Rule | Statement | Basis | Scenarios |\n|---|---|---|---|\n",
                match unchecked_reason {
                    Some(reason) => format!("Every rule is unchecked: {reason}."),
                    None if oldest == pinned => format!("They cover {pinned}."),
                    None => format!(
                        "They cover {oldest} to {pinned}. An unchecked rule is one that no offline client can show."
                    ),
                }
            ),
        };
        for entry @ Entry { rule, scenarios, .. } in group {
            let format_link = |name: &&str| {
                format!("[{}]({root_path}scenarios/{name}.yaml)", name.rsplit('/').next().unwrap_or(name))
            };
            let scenarios = scenarios.iter().map(format_link).collect::<Vec<_>>().join(", ");
            let deviation_link = if rule.deviation.is_some() { ", [contradicted](../deviations.md)" } else { "" };
            let third_column = if only_deviations {
                escape_cell(&format_deviation(rule).unwrap_or_default())
            } else {
                format_basis(entry) + deviation_link
            };
            let _ = writeln!(
                page,
                "| [`{}`]({}) | {} | {third_column} | {scenarios} |",
                rule.id,
                rule.source,
                escape_cell(rule.statement)
            );
        }
    }
    page
}
