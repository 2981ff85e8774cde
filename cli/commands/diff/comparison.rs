//! Starting one client's sessions on both sides, in each directory where they can differ.

use std::collections::HashSet;

use anyhow::Result;
use rayon::prelude::*;
use skillsim_conformance::subject::Program;
use skillsim_diagnostics::diff::{Change, SessionState, compare_sessions};
use skillsim_model::fs::FileType;
use skillsim_model::types::Scope;
use skillsim_model::{AbsolutePath, AbsolutePathBuf, Event, FileSystem, Session, SessionEnvironment};
use skillsim_sim::filesystem::HostFs;
use skillsim_sim::mirror::Mirror;
use skillsim_sim::revision::selection::Package;

use crate::live::{Difference, LiveSession};
use crate::setup::ClientSetup;

/// By convention, this directory exists on no system.
pub const ABSENT_DIRECTORY: &str = "/nonexistent";

pub struct Side<'a> {
    pub fs: &'a dyn HostFs,
    pub client: ClientSetup,
    /// The real client, and its copy of `fs`.
    pub live: Option<(Program, Mirror)>,
}

pub struct Comparison<'a> {
    /// The base and the head.
    pub sides: [Side<'a>; 2],
    pub environment: &'a SessionEnvironment,
    pub accessed_files: &'a [String],
}

pub struct DirectoryResult {
    pub directory: AbsolutePathBuf,
    /// `directory` was loaded as a plugin. Otherwise the sessions started in it.
    pub is_plugin: bool,
    pub changes: Vec<Change>,
    /// Where the model disagrees with the real client, in the base and in the head.
    pub differences: [Vec<Difference>; 2],
    pub assumptions: Vec<String>,
}

impl Comparison<'_> {
    /// `packages` starts with the top directory. `candidates` includes every plugin's directory.
    pub fn compare_directories(
        &self,
        packages: &[Package],
        candidates: &[AbsolutePathBuf],
    ) -> Result<Vec<DirectoryResult>> {
        let compare_all = |packages: Vec<&Package>| -> Result<Vec<_>> {
            let results: Result<Vec<_>> =
                packages.into_par_iter().map(|package| self.compare_package(package, candidates)).collect();
            Ok(results?.into_iter().flatten().collect())
        };
        let (selected, remaining): (Vec<_>, Vec<_>) = packages.iter().partition(|package| {
            package.has_changed_inputs || package.has_settings || package.directory == packages[0].directory
        });
        let mut results = compare_all(selected)?;
        // A change in a path that only an ancestor's settings or the launch options name shows in the ancestor's session.
        let changed_directories: HashSet<_> =
            results.iter().filter(|result| !result.changes.is_empty()).map(|result| result.directory.clone()).collect();
        let is_affected =
            |package: &&Package| package.directory.ancestors().any(|path| changed_directories.contains(path));
        results.extend(compare_all(remaining.into_iter().filter(is_affected).collect())?);

        let plugins = candidates.par_iter().filter(|path| self.sides.iter().any(|side| side.is_plugin(path)));
        results.extend(plugins.map(|directory| self.compare_directory(directory, true)).collect::<Result<Vec<_>>>()?);
        Ok(results)
    }

    /// A client may apply a directory's settings only to sessions that start exactly there. So one plain subdirectory
    /// is compared too, and stands for the others.
    fn compare_package(&self, package: &Package, candidates: &[AbsolutePathBuf]) -> Result<Vec<DirectoryResult>> {
        let result = self.compare_directory(&package.directory, false)?;
        let is_needed = package.has_settings && (package.has_changed_inputs || !result.changes.is_empty());
        let Some(subdirectory) =
            is_needed.then(|| self.find_plain_subdirectory(&package.directory, candidates)).flatten()
        else {
            return Ok(vec![result]);
        };
        let mut inner_result = self.compare_directory(&subdirectory, false)?;
        let known_changes: HashSet<_> = result.changes.iter().map(|change| (change.kind, &change.name)).collect();
        inner_result.changes.retain(|change| !known_changes.contains(&(change.kind, &change.name)));
        Ok(vec![result, inner_result])
    }

    fn find_plain_subdirectory(
        &self,
        directory: &AbsolutePath,
        candidates: &[AbsolutePathBuf],
    ) -> Option<AbsolutePathBuf> {
        let entries = self.sides[1].fs.list_directory(directory).ok()?.into_iter();
        let subdirectories =
            entries.filter(|entry| entry.file_type == FileType::Directory && !entry.name.starts_with('.'));
        subdirectories
            .map(|entry| directory.join(&entry.name))
            .filter(|path| candidates.binary_search(path).is_err())
            .min()
    }

    fn compare_directory(&self, directory: &AbsolutePath, is_plugin: bool) -> Result<DirectoryResult> {
        let [base, head] = &self.sides;
        let (base_state, base_differences) = self.observe_side(base, directory, is_plugin)?;
        let (head_state, head_differences) = self.observe_side(head, directory, is_plugin)?;
        Ok(DirectoryResult {
            directory: directory.to_owned(),
            is_plugin,
            changes: compare_sessions(&base_state, &head_state),
            differences: [base_differences, head_differences],
            assumptions: head_state.assumptions,
        })
    }

    fn observe_side<'s>(
        &self,
        side: &'s Side,
        directory: &AbsolutePath,
        is_plugin: bool,
    ) -> Result<(SessionState<'s>, Vec<Difference>)> {
        let (fs, mut options): (&dyn FileSystem, _) = (side.fs, side.client.options.clone());
        if is_plugin {
            options.plugin_dirs = Vec::from_iter(side.is_plugin(directory).then(|| directory.to_string()));
        }
        let cwd = if is_plugin { ABSENT_DIRECTORY } else { directory }.to_owned();
        let accessed_files = if is_plugin { &[] } else { self.accessed_files };
        let environment = SessionEnvironment { cwd, ..self.environment.clone() };
        let mut session = Session::start_without_bodies(&side.client.model, fs, environment, options);
        for path in accessed_files {
            session.handle_event(fs, &Event::Read { path: path.clone() });
        }
        let observe =
            |(program, mirror): &(_, _)| LiveSession::observe_client(program, mirror, fs, &session, accessed_files);
        let live = side.live.as_ref().map(observe).transpose()?;
        let mut view = session.build_view(fs);
        live.iter().for_each(|live| live.apply_to_view(&mut view));
        if is_plugin {
            view.skills.retain(|reachable| reachable.skill.origin().scope != Scope::Bundled);
        }
        let state = SessionState::from_view(&session, &view, fs);
        Ok((state, live.map(|live| live.differences).unwrap_or_default()))
    }
}

impl Side<'_> {
    fn is_plugin(&self, directory: &AbsolutePath) -> bool {
        let manifest = self.client.model.describe_client().plugin_directories.map(|(_, manifest)| manifest);
        let top_name = manifest.and_then(|manifest| manifest.split('/').next());
        top_name.is_some_and(|name| self.fs.get_file_type(&directory.join(name)).is_some())
    }
}
