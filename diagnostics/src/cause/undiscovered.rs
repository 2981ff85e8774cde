//! Why a client never looks at a file.

use skillsim_model::discovery::git;
use skillsim_model::types::{DefinitionKind, SKILL_FILE};
use skillsim_model::{AbsolutePath, AbsolutePathBuf};

use super::Cause;
use crate::context::Context;
use crate::layout::infer_skill_name;
use crate::message;
use crate::message::Message;
use crate::plugin_layout::{PLUGIN_LAYOUTS, PluginLayout};

/// The root that most clients read, and so the one to suggest where there is a choice.
const SHARED_ROOT: &str = ".agents/skills";
const RULES_DIRECTORIES: [&str; 3] = [".claude/rules", ".cursor/rules", ".github/instructions"];
const INSTRUCTION_FILES: [&str; 4] = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "GEMINI.md"];

pub(super) fn find_undiscovered_cause(context: &Context, path: &AbsolutePath) -> Cause {
    diagnose_other_definition(context, path)
        .or_else(|| diagnose_ancestor_root(context, path))
        .or_else(|| diagnose_plugin_cache(context, path))
        .or_else(|| diagnose_plugin_file(context, path))
        .or_else(|| diagnose_personal_file(context, path))
        .unwrap_or_else(|| {
            let mut roots: Vec<_> = context.list_skill_roots().collect();
            roots.dedup();
            let roots = roots.join(", ");
            let message = format!("this client does not read that directory: in a project it reads {roots}");
            Cause { message: message.into(), location: None, suggested_fix: suggest_move(context, path) }
        })
}

/// The directory that `relative_path` is in, if `path` is below such a `relative_path`.
fn find_base_directory<'p>(path: &'p AbsolutePath, relative_path: &str) -> Option<&'p AbsolutePath> {
    let offsets = path.rmatch_indices(relative_path).map(|(offset, _)| offset);
    let is_whole =
        |offset: &usize| path[..*offset].ends_with('/') && path[offset + relative_path.len()..].starts_with('/');
    offsets.filter(is_whole).map(|offset| AbsolutePath::new(&path[..(offset - 1).max(1)])).next()
}

fn is_personal(context: &Context, path: &AbsolutePath) -> bool {
    let (project, home) = (context.project_root, context.session.environment().home());
    path.is_within(home) && (project == home || !path.is_within(project))
}

/// A skill in the home directory, outside the user's roots. A variable may have moved one of those.
fn diagnose_personal_file(context: &Context, path: &AbsolutePath) -> Option<Cause> {
    let (first_root, other_roots) = context.personal_roots.split_first().filter(|_| is_personal(context, path))?;
    let mut message = message!["this client does not read that directory: it reads personal skills from ", first_root];
    for root in other_roots {
        message = message + ", " + root;
    }
    let moves_root = |name: &&&str| {
        let directory = context.session.options().get_variable(name).and_then(AbsolutePath::parse);
        directory.is_some_and(|directory| context.personal_roots.iter().any(|root| root.is_below(directory)))
    };
    if let Some(name) = context.client.variables.iter().find(moves_root) {
        message += format!(", because {name} is set");
    }
    Some(Cause { message, location: None, suggested_fix: suggest_move(context, path) })
}

/// An instruction file or a subagent, which users take for a skill.
fn diagnose_other_definition(context: &Context, path: &AbsolutePath) -> Option<Cause> {
    let mut agent_roots = context.client.project_roots.iter().filter(|root| root.kind == DefinitionKind::Agent);
    let rules_directory = RULES_DIRECTORIES.iter().find(|directory| find_base_directory(path, directory).is_some());
    let kind = match rules_directory {
        Some(directory) => format!("the files in `{directory}` are instructions, not skills"),
        None if INSTRUCTION_FILES.contains(&path.file_name()) => "it is an instruction file, not a skill".into(),
        None => {
            let root = agent_roots.find(|root| find_base_directory(path, root.path).is_some())?;
            format!("the files in `{}` are subagents, not skills", root.path)
        }
    };
    let is_sent = context.session.instructions().iter().any(|file| file.path == path);
    let effect = if is_sent { ": this one is already sent whole to the model" } else { "" };
    let destination = find_supported_root(context, path)?.join(infer_skill_name(path)).join(SKILL_FILE);
    Some(Cause::new(kind + effect, message!["To make it a skill, put its text in ", destination, "."]))
}

/// A skill in a supported root of an ancestor directory that the client's upward search does not reach.
fn diagnose_ancestor_root(context: &Context, path: &AbsolutePath) -> Option<Cause> {
    let (cwd, home) = (context.session.working_directory(), context.session.environment().home());
    let (root, directory) = context.list_skill_roots().find_map(|root| {
        Some((root, find_base_directory(path, root).filter(|directory| cwd.is_below(directory) && *directory != home)?))
    })?;
    let (message, boundary) = match git::find_repository_root(context.fs, cwd).filter(|root| root.is_below(directory)) {
        Some(repository) => (
            message![
                "it is above ",
                repository.join(".git"),
                ", and the client's search stops at the repository's root"
            ],
            repository,
        ),
        None => ("it is in an ancestor of the start directory, where this client does not search".into(), cwd),
    };
    let destination = boundary.join(root).join(infer_skill_name(path));
    let action = if context.client.follows_directory_symlinks { "symlink" } else { "copy" };
    let fix = message!["Start the session in ", directory, format!(", or {action} the skill's directory to ")];
    Some(Cause::new(message, fix + destination + "."))
}

/// A file in `plugins/cache/MARKETPLACE/PLUGIN/VERSION`, or in the clone of a marketplace.
fn diagnose_plugin_cache(context: &Context, path: &AbsolutePath) -> Option<Cause> {
    let is_outside_project = |directory: &&AbsolutePath| !directory.is_below(context.project_root);
    if find_base_directory(path, "plugins/marketplaces").filter(is_outside_project).is_some() {
        let message = "it is in the clone of a marketplace, and only the installed copy of a plugin loads";
        return Some(Cause::new(message, "Install the plugin from that marketplace, or update it."));
    }
    let client_directory = find_base_directory(path, "plugins/cache").filter(is_outside_project)?;
    let mut components = path.strip_directory(&client_directory.join("plugins/cache"))?.split('/');
    let (marketplace, name) = (components.next()?, components.next()?);
    let id = format!("{name}@{marketplace}");
    if !context.personal_roots.iter().any(|root| root.is_below(client_directory)) {
        let message = message!["it is in the plugin cache of another client, in ", client_directory];
        return Some(Cause::new(message, format!("Install the plugin `{name}` in this client too.")));
    }
    if components.nth(1) != Some("skills") {
        let message = format!("the plugin `{id}` has it outside its `skills` directory and the paths in its manifest");
        return Some(Cause::new(
            message,
            "In the plugin's source, move the skill's directory into `skills`, and update the plugin.",
        ));
    }
    let skills = context.session.list_skills();
    match skills.iter().filter_map(|skill| skill.origin().plugin.as_ref()).find(|plugin| plugin.id == id) {
        Some(plugin) if path.is_below(&plugin.root) => None,
        Some(plugin) => Some(Cause::new(
            message![format!("it is in the plugin cache, and the copy of `{id}` that loads is "), &plugin.root],
            "Update or reinstall the plugin. Edits to an unused copy have no effect.",
        )),
        None => Some(Cause::new(
            format!("it is in the plugin cache, but the client has no record that installs and enables `{id}`"),
            format!("Install the plugin `{id}` again, and enable it."),
        )),
    }
}

/// A file in a plugin, outside the directories that the plugin provides or in a plugin for another client.
fn diagnose_plugin_file(context: &Context, path: &AbsolutePath) -> Option<Cause> {
    let own_layout = PluginLayout::from_client(context.client_id());
    // A hidden directory such as `.agents` belongs to the project, even if the repository is also a plugin.
    let mut directories = path.ancestors().skip(1).take_while(|directory| !directory.file_name().starts_with('.'));
    directories.find_map(|directory| {
        let find_manifest = |layout: &PluginLayout| layout.find_manifest(context.fs, directory);
        let default_root = directory.join("skills");
        Some(match own_layout.and_then(find_manifest) {
            Some(_) if path.is_below(&default_root) => Cause::new(
                message!["it belongs to the plugin ", directory, ", which this session does not have"],
                "Install the plugin.",
            ),
            Some(manifest) => Cause::new(
                message!["it is outside the skills directories of the plugin that ", manifest, " defines"],
                message!["Move the skill's directory to ", default_root.join(infer_skill_name(path)), "."],
            ),
            None => Cause {
                message: message![
                    "it belongs to a plugin for another client, which ",
                    PLUGIN_LAYOUTS.iter().find_map(find_manifest)?,
                    " defines"
                ],
                location: None,
                suggested_fix: suggest_move(context, path),
            },
        })
    })
}

pub(crate) fn suggest_move(context: &Context, path: &AbsolutePath) -> Option<Message> {
    let root = find_plugin_root(context, path).or_else(|| find_supported_root(context, path))?;
    let destination = root.join(infer_skill_name(path).trim_start_matches('.'));
    let alternative = if context.client.follows_directory_symlinks { ", or symlink it there" } else { "" };
    Some(message!["Move the skill's directory to ", destination, alternative, "."])
}

/// The `skills` directory that contains `path`, if it is that of a plugin for this client.
fn find_plugin_root(context: &Context, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
    let layout = PluginLayout::from_client(context.client_id())?;
    let roots = path.ancestors().filter(|directory| directory.file_name() == "skills");
    let mut plugins = roots.filter_map(AbsolutePath::parent);
    plugins.find(|plugin| layout.find_manifest(context.fs, plugin).is_some()).map(|plugin| plugin.join("skills"))
}

/// The root in which the client would find the skill at `path`, in the same package or in the home directory.
fn find_supported_root(context: &Context, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
    let project = context.project_root;
    if is_personal(context, path) {
        return context.personal_roots.iter().min_by_key(|root| !root.ends_with(SHARED_ROOT)).cloned();
    }
    let directories = path.ancestors().skip(1).filter(|directory| directory.is_below(project));
    let client_directory = directories.filter(|directory| directory.file_name().starts_with('.')).last();
    let package = client_directory.and_then(AbsolutePath::parent).unwrap_or(project);
    Some(package.join(context.list_skill_roots().min_by_key(|root| *root != SHARED_ROOT)?))
}
