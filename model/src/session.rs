//! A session: a client's resolver with its launch inputs. It takes events and gives a view.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::clients::ClientModel;
use crate::discovery::{git, invalid_entries};
use crate::fs::{AbsolutePath, FileSystem, MAX_CONFIG_BYTES};
use crate::resolver::{Context, Resolver};
use crate::rules::RuleId;
use crate::types::{
    Conversation, DefinitionKind, Event, InstructionFile, LaunchOptions, Limit, MenuItem, Origin, Outcome,
    ResolvedSkill, SessionEnvironment, SessionView, SettingsError, SkipReason, SkippedFile,
};

#[derive(Clone, Debug)]
pub struct Session {
    launch: Arc<Launch>,
    resolver: Box<dyn Resolver>,
}

#[derive(Debug)]
struct Launch {
    model: ClientModel,
    environment: SessionEnvironment,
    options: LaunchOptions,
    keeps_bodies: bool,
}

impl Launch {
    fn to_context<'a>(&'a self, fs: &'a dyn FileSystem) -> Context<'a> {
        let Self { model, environment, options, keeps_bodies } = self;
        Context {
            fs,
            rules: &model.rules,
            environment,
            options,
            estimates: model.estimates,
            keeps_bodies: *keeps_bodies,
        }
    }
}

impl Session {
    pub fn start(
        model: &ClientModel,
        fs: &dyn FileSystem,
        environment: SessionEnvironment,
        options: LaunchOptions,
    ) -> Self {
        Self::from_launch(fs, Launch { model: *model, environment, options, keeps_bodies: true })
    }

    /// Reads only the frontmatter of each file, and a body when its skill runs. While no file changes, the session is
    /// the same as one from [`Self::start`].
    pub fn start_without_bodies(
        model: &ClientModel,
        fs: &dyn FileSystem,
        environment: SessionEnvironment,
        options: LaunchOptions,
    ) -> Self {
        Self::from_launch(fs, Launch { model: *model, environment, options, keeps_bodies: false })
    }

    fn from_launch(fs: &dyn FileSystem, mut launch: Launch) -> Self {
        if let Some(cwd) = fs.canonicalize(launch.environment.start_directory()) {
            launch.environment.cwd = cwd.into();
        }
        let resolver = launch.model.target.client.start_resolver(launch.to_context(fs));
        Self { launch: Arc::new(launch), resolver }
    }

    pub fn handle_event(&mut self, fs: &dyn FileSystem, event: &Event) -> Outcome {
        self.resolver.handle_event(self.launch.to_context(fs), event)
    }

    pub fn model(&self) -> &ClientModel {
        &self.launch.model
    }

    pub fn environment(&self) -> &SessionEnvironment {
        &self.launch.environment
    }

    pub fn options(&self) -> &LaunchOptions {
        &self.launch.options
    }

    pub fn working_directory(&self) -> &AbsolutePath {
        self.resolver.working_directory().unwrap_or(self.environment().start_directory())
    }

    pub fn conversation(&self) -> &Conversation {
        self.resolver.conversation()
    }

    pub fn instructions(&self) -> &[InstructionFile] {
        self.resolver.instructions()
    }

    /// Every loaded skill, shadowed ones included.
    pub fn list_skills(&self) -> Vec<&ResolvedSkill> {
        self.resolver.list_skills()
    }

    pub fn build_menu(&self) -> Vec<MenuItem<'_>> {
        self.resolver.build_menu(&self.model().rules)
    }

    /// `description` as the menu shows it.
    pub fn format_description<'t>(&self, description: &'t str) -> Cow<'t, str> {
        self.resolver.format_description(&self.model().rules, description)
    }

    /// The rule by which this session notices changes under `origin`, if it does.
    pub fn find_watch_rule(&self, fs: &dyn FileSystem, origin: &Origin) -> Option<RuleId> {
        self.resolver.find_watch_rule(self.launch.to_context(fs), origin)
    }

    /// The files of the nested roots in `directory` that this session has not read, each with what it waits for.
    pub fn list_unread_nested_files(&self, fs: &dyn FileSystem, directory: &AbsolutePath) -> Vec<SkippedFile> {
        self.resolver.list_unread_nested_files(self.launch.to_context(fs), directory)
    }

    /// The resolver's view, with the invalid entries that no client opens, and one reason for each file.
    pub fn build_view(&self, fs: &dyn FileSystem) -> SessionView<'_> {
        let mut view = self.resolver.build_view(self.launch.to_context(fs));
        let invalid_entries = self.list_invalid_entries(fs, &view);
        view.skipped_files.extend(invalid_entries);
        if view.skipped_files.is_empty() {
            return view;
        }
        // A file can be met twice, as under a root that is also a nested directory. Its first result counts.
        let definitions = || view.skills.iter().map(|reachable| &reachable.skill.definition);
        let loaded_paths: FxHashSet<_> = definitions().map(|skill| &skill.path).collect();
        let mut reported_paths = FxHashSet::default();
        view.skipped_files
            .retain(|file| !loaded_paths.contains(&file.path) && reported_paths.insert(file.path.clone()));

        // A file in an unsupported root is not lost if a symlink brings it into a supported one.
        let symlinked_skills = definitions().rev().filter(|skill| skill.canonical_path != skill.path);
        let path_by_target: FxHashMap<_, _> =
            symlinked_skills.map(|skill| (&skill.canonical_path, &skill.path)).collect();
        for file in view.skipped_files.iter_mut().filter(|file| file.reason == SkipReason::UnsupportedRoot) {
            if let Some(path) = path_by_target.get(&file.path) {
                file.reason = SkipReason::SameFileAs((*path).clone());
            }
        }
        view
    }

    fn list_invalid_entries(&self, fs: &dyn FileSystem, view: &SessionView) -> Vec<SkippedFile> {
        let skill_roots = view.roots.iter().filter(|origin| origin.kind == DefinitionKind::Skill);
        let mut entries: Vec<_> =
            skill_roots.flat_map(|origin| invalid_entries::list_invalid_entries(fs, &origin.root)).collect();

        let (cwd, project_roots) = (self.working_directory(), self.model().describe_client().project_roots);
        for directory in [cwd].into_iter().chain(git::find_repository_root(fs, cwd).filter(|root| *root != cwd)) {
            let roots = project_roots.iter().filter(|root| root.kind == DefinitionKind::Skill);
            entries.extend(
                roots.filter_map(|root| invalid_entries::find_invalid_root(fs, directory, root.path, root.rule)),
            );
        }
        let oversized_files = view.settings_files.iter().filter(|file| file.error == Some(SettingsError::TooLarge));
        let reason = SkipReason::NotAnalyzed(Limit::FileSize { max_bytes: MAX_CONFIG_BYTES });
        entries.extend(oversized_files.map(|file| SkippedFile::new(&file.path, reason.clone(), file.rule)));
        entries
    }
}
