//! Client definitions on disk: loading one for `--client`, and storing it in the files that name its client.

use std::path::Path;

use skillsim_model::clients::TargetError;
use skillsim_model::clients::generic::{ClientDefinition, DefinitionFileError};
use skillsim_model::{Client, Target};

use crate::drivers::{self, DriverDefinition, DriverFile};
use crate::storage::{self, StoreError};

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Read(#[from] StoreError),
    #[error(transparent)]
    Profile(#[from] DefinitionFileError),
    #[error(transparent)]
    Driver(#[from] drivers::DefinitionError),
    #[error(transparent)]
    Target(#[from] TargetError),
    #[error("{file}:1: `profile` has no `roots`: write them, or run `skillsim infer --client {file} --output {file}`")]
    MissingProfile { file: String },
}

/// Parses `NAME`, `NAME@RELEASE`, or the path of a definition with an optional `@RELEASE`.
pub fn parse_target(text: &str) -> Result<Target, LoadError> {
    let target = parse_target_without_profile(text)?;
    match target.client.get_definition_file() {
        Some(file) if target.client.profile().is_some_and(|profile| profile.list_roots().next().is_none()) => {
            Err(LoadError::MissingProfile { file: file.to_owned() })
        }
        _ => Ok(target),
    }
}

/// Like [`parse_target`], and accepts a definition that has only a `driver`.
pub fn parse_target_without_profile(text: &str) -> Result<Target, LoadError> {
    let is_definition_path = |path: &str| path.ends_with(".yaml") || path.ends_with(".yml");
    let (path, release) = match text.rsplit_once('@') {
        _ if is_definition_path(text) => (text, None),
        Some((path, release)) if is_definition_path(path) => (path, Some(release)),
        _ => return Ok(text.parse()?),
    };
    let client = register_text(path, &storage::read_text(Path::new(path))?)?;
    Ok(release.map_or(Ok(Target::from_pinned(client)), |release| format!("{}@{release}", client.id).parse())?)
}

/// Validates both sections of the definition `text`, and registers its client.
pub fn register_text(file: &str, text: &str) -> Result<&'static Client, LoadError> {
    let client = Client::from_definition_text(file, text)?;
    DriverFile::parse(Path::new(file), text)?;
    client.register();
    Ok(client)
}

/// Returns the `driver` section of the definition of `client`, if it has both.
pub fn find_driver(client: &Client) -> Option<DriverDefinition> {
    let source = client.defined?.source.as_ref()?;
    let path = Path::new(source.file.as_deref().unwrap_or(client.id));
    DriverFile::parse(path, &source.text).expect("a client's `driver` section was validated on load").driver
}

/// Returns the value of `--client` that selects `target`.
pub fn format_client_argument(target: Target) -> String {
    format!("{}@{}", target.client.get_definition_file().unwrap_or(target.client.id), target.release)
}

/// Returns the definitions that a file needs in order to name `targets` in another process. They have no `driver`, so
/// reading the file cannot select a program to run.
pub fn list_stored_definitions(targets: &[Target]) -> Vec<ClientDefinition> {
    let is_shipped =
        |client| Client::list_primary().chain(Client::list_inferred()).any(|other| std::ptr::eq(client, other));
    let clients = Client::list_registered().into_iter();
    let clients =
        clients.filter(|client| targets.iter().any(|target| target.client == *client && !is_shipped(target.client)));
    clients.filter_map(|client| Some(ClientDefinition { driver: None, ..client.defined?.definition.clone() })).collect()
}

/// Registers one of [`list_stored_definitions`], unless this process has loaded a client with its id.
pub(crate) fn register_stored(definition: serde_json::Value) -> serde_json::Result<()> {
    let definition: ClientDefinition = serde_json::from_value(definition)?;
    if Client::list_registered().iter().all(|client| client.id != definition.id) {
        Client::from_definition(definition).map_err(serde::de::Error::custom)?.register();
    }
    Ok(())
}

/// The JSON Schema of a definition file.
pub fn generate_json_schema() -> serde_json::Value {
    let mut generator = schemars::SchemaGenerator::default();
    let driver = generator.subschema_for::<DriverDefinition>();
    let mut schema = generator.into_root_schema_for::<ClientDefinition>().to_value();
    schema["properties"]["driver"] = driver.to_value();
    schema
}
