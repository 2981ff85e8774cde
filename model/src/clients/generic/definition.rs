//! The file that defines a client, and the [`Client`] that is built from it.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::GenericResolver;
use super::field_rules::{RuleDefinition, generate_rules};
use super::profile::{ClientProfile, Field};
use super::roots::Level;
use crate::clients::Client;
use crate::fs::strip_bom;
use crate::parse::yaml::{self, YamlError};
use crate::rules::{ActiveRules, Basis, Release, Rule, RuleId};
use crate::types::is_default;
use crate::types::text::{VALID_SKILL_NAME, is_valid_skill_name};

const FORMAT_VERSION: u32 = 1;
const SPECIFICATION: &str = "https://agentskills.io/specification";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct ClientDefinition {
    /// The version of this file format.
    #[serde(deserialize_with = "deserialize_format")]
    #[schemars(range(min = 1, max = FORMAT_VERSION))]
    pub format: u32,
    /// The name on the command line and in scenarios.
    pub id: String,
    pub title: String,
    /// The release that the profile describes.
    pub release: Release,
    /// The default basis of the rules. Without it, they are `documented`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub basis: Option<Basis>,
    /// The default source of the rules: the URL of the client's documentation on skills.
    #[serde(default, skip_serializing_if = "is_default")]
    pub source: Option<String>,
    /// Why the rules were not checked against a real client, if so.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unchecked: Option<String>,
    /// The definition describes a specification, not a program.
    #[serde(default, skip_serializing_if = "is_default")]
    pub specification: bool,
    /// `skillsim infer` writes it for a definition that has only a `driver`.
    #[serde(default)]
    pub profile: ClientProfile,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: Vec<RuleDefinition>,
    /// The fields that `rules` does not name yield no rule.
    #[serde(default, skip_serializing_if = "is_default")]
    pub explicit_rules_only: bool,
    /// How to run the real client. The model does not read it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub driver: Option<serde_json::Value>,
}

fn deserialize_format<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        FORMAT_VERSION => Ok(FORMAT_VERSION),
        format => {
            Err(serde::de::Error::custom(format!("`format` is {format}, but only {FORMAT_VERSION} is supported")))
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {cause}")]
pub struct DefinitionFileError {
    pub file: String,
    pub line: usize,
    pub cause: DefinitionError,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DefinitionError {
    #[error(transparent)]
    Yaml(YamlError),
    #[error("the id `{0}` is not {VALID_SKILL_NAME}")]
    InvalidId(String),
    #[error("the root `{0}` is not a relative path such as `.agents/skills`, without `~`, `.`, `..` or a final `/`")]
    InvalidRoot(String),
    #[error("the root `{path}` is given twice for the level `{level}`")]
    DuplicateRoot { level: Level, path: String },
    #[error("`roots` has no path `{path}` at the level `{level}`")]
    UnknownRoot { level: Level, path: String },
    #[error("`typed-prefix` is {0:?}, but must be non-empty and have no white space")]
    InvalidPrefix(String),
    #[error("two rules have the id `{0}`")]
    DuplicateRule(String),
    #[error("the rule `{0}` is not a generated rule, and has no `fields`, `roots` or `statement`")]
    EmptyRule(String),
}

impl DefinitionError {
    /// The line of `text` with the invalid value. The parser keeps no positions, so the value is searched for.
    fn find_line(&self, text: &str) -> usize {
        let (value, occurrence) = match self {
            Self::Yaml(error) => return error.line,
            Self::InvalidPrefix(_) => ("typed-prefix", 0),
            Self::InvalidId(value) | Self::InvalidRoot(value) | Self::EmptyRule(value) => (value.as_str(), 0),
            Self::UnknownRoot { path, .. } => (path.as_str(), usize::MAX),
            Self::DuplicateRoot { path: value, .. } | Self::DuplicateRule(value) => (value.as_str(), 1),
        };
        let is_delimiter = |c: char| " \t,[]{}'\"".contains(c);
        let has_value = |line: &str| {
            line.match_indices(value).any(|(index, _)| {
                let next = line[index + value.len()..].chars().next();
                line[..index].chars().next_back().is_none_or(is_delimiter)
                    && next.is_none_or(|c| c == ':' || is_delimiter(c))
            })
        };
        let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim_start().starts_with('#') && has_value(line));
        lines.take(occurrence.saturating_add(1)).last().map_or(1, |(_, number)| number)
    }
}

impl ClientDefinition {
    /// A definition with only generated rules.
    pub fn new(id: &str, release: Release, profile: ClientProfile) -> Self {
        Self {
            format: FORMAT_VERSION,
            id: id.to_owned(),
            title: id.to_owned(),
            release,
            basis: None,
            source: None,
            unchecked: None,
            specification: false,
            profile,
            rules: Vec::new(),
            explicit_rules_only: false,
            driver: None,
        }
    }

    /// Parses and validates `text`. `file` is only used in errors.
    pub fn parse(file: &str, text: &str) -> Result<Self, DefinitionFileError> {
        let text = strip_bom(text);
        let parsed = yaml::from_str::<Self>(text).map_err(DefinitionError::Yaml);
        parsed
            .and_then(|definition| definition.validate_fields().map(|()| definition))
            .map_err(|cause| DefinitionFileError { file: file.to_owned(), line: cause.find_line(text), cause })
    }

    fn validate_fields(&self) -> Result<(), DefinitionError> {
        let mut ids = self.rules.iter().map(|rule| &rule.id).chain([&self.id]);
        if let Some(id) = ids.find(|id| !is_valid_skill_name(id)) {
            return Err(DefinitionError::InvalidId(id.clone()));
        }
        let is_invalid_prefix = |prefix: &&String| prefix.is_empty() || prefix.contains(char::is_whitespace);
        if let Some(prefix) = self.profile.typed_prefix.as_ref().filter(is_invalid_prefix) {
            return Err(DefinitionError::InvalidPrefix(prefix.clone()));
        }
        let mut roots = FxHashSet::default();
        for (level, path) in self.profile.list_roots() {
            if path.split('/').any(|component| ["", ".", "..", "~"].contains(&component)) {
                return Err(DefinitionError::InvalidRoot(path.to_owned()));
            } else if !roots.insert((level, path)) {
                return Err(DefinitionError::DuplicateRoot { level, path: path.to_owned() });
            }
        }
        let synced_roots = self.profile.synced_roots.iter().map(|path| (Level::Home, path.as_str()));
        let mut references = self.rules.iter().flat_map(RuleDefinition::list_roots).chain(synced_roots);
        if let Some((level, path)) = references.find(|root| !roots.contains(root)) {
            return Err(DefinitionError::UnknownRoot { level, path: path.to_owned() });
        }
        let mut ids = FxHashSet::default();
        for rule in self.list_rules() {
            if !rule.has_effect() && rule.statement.is_none() {
                return Err(DefinitionError::EmptyRule(rule.id));
            } else if let Some(id) = ids.replace(rule.id) {
                return Err(DefinitionError::DuplicateRule(id));
            }
        }
        Ok(())
    }

    /// The explicit rules, then the generated rules that they do not replace.
    fn list_rules(&self) -> Vec<RuleDefinition> {
        let (mut rules, mut generated_rules) = (self.rules.clone(), generate_rules(&self.profile));
        let generated_by_id: FxHashMap<_, _> = generated_rules.iter().map(|rule| (&rule.id, rule)).collect();
        for rule in rules.iter_mut().filter(|rule| !rule.has_effect()) {
            if let Some(generated) = generated_by_id.get(&rule.id) {
                (rule.fields, rule.roots) = (generated.fields.clone(), generated.roots.clone());
            }
        }
        let fields: FxHashSet<_> = rules.iter().flat_map(|rule| &rule.fields).collect();
        let roots: FxHashSet<_> = rules.iter().flat_map(RuleDefinition::list_roots).collect();
        generated_rules.retain(|rule| {
            !self.explicit_rules_only
                && !rule.fields.iter().any(|field| fields.contains(field))
                && !rule.list_roots().any(|root| roots.contains(&root))
        });
        rules.append(&mut generated_rules);
        rules
    }
}

/// The text that a definition was parsed from.
#[derive(Debug)]
pub struct DefinitionSource {
    /// `None` for a shipped definition.
    pub file: Option<String>,
    pub text: Cow<'static, str>,
}

/// A definition with the rule that each of its fields and roots yields.
#[derive(Debug)]
pub struct DefinedClient {
    pub definition: &'static ClientDefinition,
    pub source: Option<DefinitionSource>,
    pub rules: Vec<(RuleId, &'static RuleDefinition)>,
    /// See [`crate::resolver::ClientDescription`].
    pub(super) launch_options: Vec<&'static str>,
    pub(super) frontmatter_keys: Vec<&'static str>,
    rule_by_field: [Option<RuleId>; Field::VARIANTS.len()],
    rule_by_root: FxHashMap<(Level, &'static str), RuleId>,
}

impl DefinedClient {
    fn new(definition: &'static ClientDefinition, source: Option<DefinitionSource>) -> Self {
        let (rule_by_field, rule_by_root) = ([None; _], FxHashMap::default());
        let (launch_options, frontmatter_keys) =
            (definition.profile.list_launch_options(), definition.profile.list_frontmatter_keys());
        let mut client = Self {
            definition,
            source,
            launch_options,
            frontmatter_keys,
            rules: Vec::new(),
            rule_by_field,
            rule_by_root,
        };
        for written in &*definition.list_rules().leak() {
            let basis = written.basis.or(definition.basis).unwrap_or(Basis::Documented);
            let source = written.source.as_deref().or(definition.source.as_deref()).unwrap_or(SPECIFICATION);
            let generate_statement = || &*written.generate_statement(&definition.profile).leak();
            let statement = written.statement.as_deref().unwrap_or_else(generate_statement);
            let mut rule = Rule::new(basis, &written.id, source, statement);
            (rule.is_checked, rule.has_effect) = (definition.unchecked.is_none(), written.has_effect());
            let rule = RuleId(Box::leak(Box::new(rule)));
            written.fields.iter().for_each(|field| client.rule_by_field[*field as usize] = Some(rule));
            client.rule_by_root.extend(written.list_roots().map(|root| (root, rule)));
            client.rules.push((rule, written));
        }
        client
    }

    pub fn get_rule(&self, field: Field) -> Option<RuleId> {
        self.rule_by_field[field as usize]
    }

    pub fn get_root_rule(&self, level: Level, path: &str) -> Option<RuleId> {
        self.rule_by_root.get(&(level, path)).copied()
    }

    /// The profile, or the mutant of it that `active_rules` selects.
    pub(super) fn select_profile(&self, active_rules: &ActiveRules) -> Cow<'static, ClientProfile> {
        let mutated_rule = self.rules.iter().find(|(rule, _)| active_rules.is_mutated(*rule));
        let profile = &self.definition.profile;
        mutated_rule.map_or(Cow::Borrowed(profile), |(_, rule)| Cow::Owned(rule.mutate_profile(profile)))
    }
}

/// Each of these clients is leaked, because its rules are `'static`: a few kilobytes for each call.
impl Client {
    /// The client that `text`, the contents of `file`, defines.
    pub fn from_definition_text(file: &str, text: &str) -> Result<&'static Self, DefinitionFileError> {
        let source = DefinitionSource { file: Some(file.to_owned()), text: text.to_owned().into() };
        Ok(Box::leak(Box::new(build_client(ClientDefinition::parse(file, text)?, Some(source)))))
    }

    pub fn from_definition(definition: ClientDefinition) -> Result<&'static Self, DefinitionError> {
        definition.validate_fields()?;
        Ok(Box::leak(Box::new(build_client(definition, None))))
    }

    pub fn from_profile(id: &str, release: Release, profile: ClientProfile) -> Result<&'static Self, DefinitionError> {
        Self::from_definition(ClientDefinition::new(id, release, profile))
    }

    /// The profile, if it yields all the rules, and so the scenarios and the generated sessions too.
    pub fn get_deriving_profile(&self) -> Option<&'static ClientProfile> {
        self.profile().filter(|_| self.defined.is_some_and(|client| !client.definition.explicit_rules_only))
    }

    /// The path of the file that defines this client, unless it is shipped.
    pub fn get_definition_file(&self) -> Option<&'static str> {
        self.defined?.source.as_ref()?.file.as_deref()
    }

    /// `None` for a client that has a resolver of its own.
    pub fn profile(&self) -> Option<&'static ClientProfile> {
        self.defined.map(|client| &client.definition.profile)
    }
}

pub(super) fn build_client(definition: ClientDefinition, source: Option<DefinitionSource>) -> Client {
    let definition = &*Box::leak(Box::new(definition));
    let client = &*Box::leak(Box::new(DefinedClient::new(definition, source)));
    let rules: Vec<_> = client.rules.iter().map(|(rule, _)| *rule).collect();
    Client {
        unchecked_reason: definition.unchecked.as_deref(),
        is_agent: !definition.specification,
        defined: Some(client),
        ..Client::new(
            (&definition.id, &definition.title),
            definition.release,
            &[&rules],
            move |context| GenericResolver::start(context, client),
            move |_| super::describe_client(client),
        )
    }
}
