//! A faithful copy of the skills and configuration of a repository, and optionally of a home, for a real client.
//!
//! 1. An [`Inventory`] selects host paths by a generous list of [`locations`], which does not depend on the model. The
//!    [`ModelInputs`] only add to it.
//! 2. A [`Mirror`] turns the selection into changes to a fixture filesystem. Frontmatter is copied byte for byte, and
//!    each body gets a marker at its end. Credentials, hooks, MCP servers and shell commands are omitted or disabled.
//! 3. [`crate::Plan::from_mirror`] adds a scenario's steps, so that any subject can run on the copy.

mod index;
mod inventory;
pub mod locations;
mod model_inputs;
mod path_map;
mod sanitize;
mod session;
pub(crate) mod settings;

use serde_json::Value;
use skillsim_model::fs::strip_bom;
use skillsim_model::{AbsolutePath, Client, LaunchOptions};

pub use index::{DefinitionIndex, get_name_from_path};
pub use inventory::{Inventory, Item, Traversal, get_missing_path};
pub use locations::FileRole;
pub use model_inputs::{KeyPath, ModelInputs, RecordingFs};
pub use path_map::PathMap;

use self::sanitize::Sanitizer;
use self::settings::SettingsFile;
use crate::filesystem::{Change, Node, get_repository};
use crate::marker::{Marker, MarkerKind};
use crate::plan::MarkedFile;
use crate::template::Template;

/// The most that is copied of one file. It is above every client's limit for a skill.
const MAX_FILE_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Default)]
pub struct Mirror {
    pub paths: PathMap,
    /// The changes that create the copy, parents first.
    pub changes: Vec<Change>,
    /// The copied files that have a marker.
    pub files: Vec<MarkedFile>,
    pub definitions: DefinitionIndex,
}

impl Mirror {
    /// Reads the files of `inventory`. An unreadable file is omitted.
    pub fn new(inventory: &Inventory) -> Self {
        let mut mirror = Self { paths: inventory.build_path_map(), ..Self::default() };
        for (host_path, item) in &inventory.items {
            let Some(fixture_path) = mirror.paths.to_fixture_path(host_path) else { continue };
            let node = match item {
                Item::Directory => Some(Node::Directory),
                // The scenario decides whether its own root is a repository.
                Item::GitDirectory if !inventory.keeps_paths && fixture_path.parent() == Some(get_repository()) => None,
                Item::GitDirectory => {
                    mirror.changes.extend(Change::create_git_directory(&fixture_path));
                    None
                }
                Item::Symlink(target) => {
                    let target = target.as_ref().and_then(|target| mirror.paths.to_fixture_path(target));
                    Some(Node::Symlink(target.unwrap_or_else(get_missing_path)))
                }
                Item::File(role, name) => {
                    mirror.copy_file(inventory, host_path, &fixture_path, *role, name).map(Node::File)
                }
            };
            mirror.changes.extend(node.map(|node| Change { path: fixture_path, node }));
        }
        for Change { path, node } in &mirror.changes {
            if let Node::Symlink(target) = node {
                mirror.definitions.add_name(target, get_name_from_path(path));
                mirror.definitions.add_name(&target.join("SKILL.md"), path.file_name());
            }
        }
        mirror
    }

    fn copy_file(
        &mut self,
        inventory: &Inventory,
        host_path: &AbsolutePath,
        fixture_path: &AbsolutePath,
        role: FileRole,
        name: &str,
    ) -> Option<Template> {
        let read_bytes = || inventory.fs.read_file(host_path, MAX_FILE_BYTES).ok().map(|contents| contents.bytes);
        let file = MarkedFile::new(fixture_path, 1, false);
        let format_marker = |part| Marker { kind: part, file_id: file.marker }.to_string();
        let template = match role {
            FileRole::Placeholder => return Some(Template::default()),
            FileRole::IgnoreList | FileRole::GitIndex => return read_bytes().map(Template::from_bytes),
            FileRole::GitPointer => {
                let text = String::from_utf8(read_bytes()?).ok()?;
                let (prefix, path) = text.split_at(if text.starts_with("gitdir: ") { "gitdir: ".len() } else { 0 });
                let target = self.paths.to_fixture_path(&host_path.parent()?.resolve(path.trim())?)?;
                return Some(Template::from_bytes(format!("{prefix}{target}\n")));
            }
            FileRole::Variables => {
                let text = sanitize::filter_variables(&String::from_utf8_lossy(&read_bytes()?), &self.paths);
                return Template::parse(&text, 0).ok();
            }
            FileRole::GitConfig => {
                return Template::parse(
                    &settings::format_git_config(&inventory.read_git_config(host_path), &self.paths),
                    0,
                )
                .ok();
            }
            FileRole::Settings => {
                let mut settings = SettingsFile::read(inventory.fs, host_path, name)?;
                let decisive_values = inventory.decisive_values.get(host_path).map_or(&[][..], Vec::as_slice);
                Sanitizer::new(&self.paths, decisive_values).sanitize_value(name, &mut settings.value);
                let prompt = settings.value.get_mut("prompt").filter(|_| name.ends_with(".toml"));
                if let Some(Value::String(prompt)) = prompt {
                    prompt.extend(["\n", &format_marker(MarkerKind::Body)]);
                    self.definitions.insert(fixture_path, settings.to_text().as_bytes());
                    self.files.push(file);
                }
                return Template::parse(&settings.encode_template(sanitize::to_template_text(&settings.to_text())), 0)
                    .ok();
            }
            FileRole::Definition => {
                let bytes = read_bytes()?;
                self.definitions.insert(fixture_path, &bytes);
                let (frontmatter, body) = bytes.split_at(find_body_offset(&bytes));
                // After `#`, the marker is a comment if the frontmatter is never closed.
                let marker = format!("\n# {}\n", format_marker(MarkerKind::Body));
                [frontmatter, &sanitize::disable_shell_commands(body), marker.as_bytes()].concat()
            }
            FileRole::Instructions => match read_bytes()? {
                bytes if bytes.trim_ascii().is_empty() => bytes,
                // The marker goes first, because clients truncate long instruction files.
                bytes if find_body_offset(&bytes) == 0 => {
                    [format_marker(MarkerKind::Instructions).as_bytes(), b"\n", &bytes].concat()
                }
                bytes => [&bytes[..], b"\n", format_marker(MarkerKind::Instructions).as_bytes()].concat(),
            },
        };
        self.files.push(file);
        Some(Template::from_bytes(template))
    }
}

/// Adds to `options` the settings that keep `client` from running what copied frontmatter declares.
pub fn disable_frontmatter_commands(client: &Client, options: &mut LaunchOptions) {
    if client.id == "claude-code"
        && let Value::Object(settings) = options.settings.get_or_insert_with(|| Value::Object(Default::default()))
    {
        settings.insert("disableAllHooks".to_owned(), true.into());
        settings.insert("disableSkillShellExecution".to_owned(), true.into());
        settings.insert("allowedMcpServers".to_owned(), Value::Array(Vec::new()));
    }
}

/// The offset of the line that closes the frontmatter, or 0 if the file has no closed frontmatter.
fn find_body_offset(bytes: &[u8]) -> usize {
    let first_line_end = bytes.len().min(64);
    let is_open = strip_bom(&String::from_utf8_lossy(&bytes[..first_line_end])).trim_start().starts_with("---");
    let mut fences = bytes.windows(4).enumerate().filter(|(_, window)| window == b"\n---");
    let opening = bytes.windows(3).position(|window| window == b"---").filter(|_| is_open);
    opening.and_then(|opening| fences.find(|(offset, _)| *offset > opening)).map_or(0, |(offset, _)| offset)
}
