//! A copy of all that a user's session can read, at its own paths, for a sandbox that mounts the copy as `/`.
//!
//! The paths are kept because they matter: a listing's budget counts them, and settings are keyed by them.

use skillsim_model::fs::FileType;
use skillsim_model::{
    AbsolutePath, AbsolutePathBuf, Client, ClientModel, Event, LaunchOptions, Session, SessionEnvironment,
};

use super::{FileRole, Inventory, Item, Mirror, RecordingFs, Traversal, sanitize};
use crate::filesystem::{FixtureContext, HostFs};
use crate::template::Template;

/// The sandbox mounts these itself. In the copy, each has `_` for its last character.
const RESERVED_DIRECTORIES: &[&str] = &["/bin", "/dev", "/etc", "/lib", "/lib64", "/proc", "/sbin", "/tmp", "/usr"];

impl Mirror {
    /// Copies `repository`, its ancestors' configuration, the home, the system root and whatever `options` name.
    pub fn from_session(
        model: &ClientModel,
        fs: &dyn HostFs,
        repository: &AbsolutePath,
        environment: &SessionEnvironment,
        options: &LaunchOptions,
        accessed_files: &[String],
    ) -> Self {
        let mut inventory = Inventory::with_original_paths(fs, repository, RESERVED_DIRECTORIES);
        inventory.add_home(environment.home(), environment.system_root());
        inventory.add_repository();
        let recorder = RecordingFs::new(fs);
        let mut session = Session::start_without_bodies(model, &recorder, environment.clone(), options.clone());
        for path in accessed_files {
            session.handle_event(&recorder, &Event::Read { path: path.clone() });
        }
        inventory.add_model_inputs(recorder.into_inputs(&session));
        for path in [&environment.cwd].into_iter().chain(accessed_files).chain(&options.add_dirs) {
            inventory.add_with_ancestors(AbsolutePath::new(path));
        }
        for directory in &options.plugin_dirs {
            inventory.add_directory(AbsolutePath::new(directory), Traversal::Content);
        }
        for (name, value) in &options.env {
            let paths = value.split([':', ',']).filter_map(|path| environment.start_directory().resolve(path));
            for path in paths.filter(|_| value.contains('/') || name.contains("DIR")) {
                add_configured_path(&mut inventory, name, &path);
            }
        }
        if let Some(settings) = &options.settings {
            inventory.add_referenced_paths(&repository.join("settings.json"), "", settings);
        }
        let is_git_file = |path: &AbsolutePathBuf| fs.get_file_type(path) == Some(FileType::File);
        let git_paths = inventory.items.iter().filter(|(_, item)| **item == Item::GitDirectory).map(|(path, _)| path);
        for git_file in git_paths.filter(|path| is_git_file(path)).cloned().collect::<Vec<_>>() {
            add_linked_git_directory(&mut inventory, &git_file);
        }
        Self::new(&inventory)
    }

    /// `path`, which is absolute, in a copy from [`Self::from_session`].
    pub fn map_path(&self, path: &str) -> String {
        self.paths.resolve_host_path(path).map_or_else(|| path.to_owned(), String::from)
    }

    /// `options` with the paths of the copy, and without credentials or commands in its settings.
    pub fn map_options(&self, client: &Client, options: &LaunchOptions) -> LaunchOptions {
        let mut options = options.clone();
        for directory in options.add_dirs.iter_mut().chain(&mut options.plugin_dirs) {
            *directory = self.map_path(directory);
        }
        for value in options.env.values_mut() {
            let map_item = |item: &str| if item.starts_with('/') { self.map_path(item) } else { item.to_owned() };
            let map_list = |list: &str| list.split(',').map(map_item).collect::<Vec<_>>().join(",");
            *value = value.split(':').map(map_list).collect::<Vec<_>>().join(":");
        }
        options.settings = options.settings.and_then(|mut settings| {
            sanitize::Sanitizer::new(&self.paths, &[]).sanitize_value("", &mut settings);
            let template = Template::parse(&sanitize::to_template_text(&settings.to_string()), 0).ok()?;
            serde_json::from_str(&template.render_text(&FixtureContext::FIXED)).ok()
        });
        super::disable_frontmatter_commands(client, &mut options);
        options
    }
}

/// Selects `path`, which the environment variable `name` contains.
fn add_configured_path(inventory: &mut Inventory, name: &str, path: &AbsolutePath) {
    if inventory.fs.get_file_type(path) == Some(FileType::File) {
        inventory.add_file(path, FileRole::Settings);
    } else if name.ends_with("DIRS") {
        inventory.add_directory(path, Traversal::Content);
    } else {
        inventory.add_directory(path, Traversal::Config);
        for directory in inventory.list_config_directories(path, false) {
            inventory.add_directory(&directory, Traversal::Config);
        }
    }
}

/// Selects what the `.git` file of a linked worktree or a submodule leads to, and the main checkout's configuration.
fn add_linked_git_directory(inventory: &mut Inventory, git_file: &AbsolutePath) -> Option<()> {
    let fs: &dyn skillsim_model::FileSystem = inventory.fs;
    let follow_pointer = |file: &AbsolutePath| {
        fs.canonicalize(&file.parent()?.resolve(fs.read_text(file)?.trim_start_matches("gitdir:").trim())?)
    };
    let git_directory = follow_pointer(git_file)?;
    let common_directory = follow_pointer(&git_directory.join("commondir")).unwrap_or_else(|| git_directory.clone());
    if common_directory.file_name() == ".git" {
        inventory.add_with_ancestors(common_directory.parent()?);
    }
    inventory.items.remove(git_file);
    for pointer in [git_file.to_owned(), git_directory.join("commondir"), git_directory.join("gitdir")] {
        inventory.add_file(&pointer, FileRole::GitPointer);
    }
    inventory.add_file(&git_directory.join("index"), FileRole::GitIndex);
    inventory.add_file(&common_directory.join("info/exclude"), FileRole::IgnoreList);
    inventory.add_git_config_file(&common_directory.join("config"));
    inventory.items.extend([git_directory, common_directory].map(|directory| (directory, Item::GitDirectory)));
    Some(())
}
