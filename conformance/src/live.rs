//! The skills that a real client has on a copy of a user's files. The model takes no part in identifying them.

use std::collections::HashMap;

use skillsim_model::{AbsolutePath, AbsolutePathBuf, Event, FileSystem, LaunchOptions, Outcome, Session};
use skillsim_model::{SessionEnvironment, types::Call};
use skillsim_sim::filesystem::{Change, Node};
use skillsim_sim::marker::{self, MarkerKind};
use skillsim_sim::mirror::Mirror;

use crate::capability::{Capabilities, Capability};
use crate::protocol::{Entry, Report, Request, Start};
use crate::subject::{Connection, Program, Subject};
use crate::{Result, SessionStage, reference};

/// One skill as a client shows it to the user and to the LLM.
#[derive(Clone, Debug, Default)]
pub struct ObservedSkill {
    /// The name in the listing, or else in the menu.
    pub name: String,
    /// The canonical host path. `None` for a bundled skill.
    pub file: Option<AbsolutePathBuf>,
    pub menu_names: Vec<String>,
    /// Its description is empty for a bundled skill, because the text is the vendor's.
    pub listing_entry: Option<Entry>,
}

pub struct ObservedSession {
    pub skills: Vec<ObservedSkill>,
    pub capabilities: Capabilities,
}

/// A session on a copy from [`Mirror::from_session`]. Its paths are the host's.
pub struct LiveRequest<'a> {
    pub program: &'a Program,
    pub mirror: &'a Mirror,
    /// The files that `mirror` copies.
    pub fs: &'a dyn FileSystem,
    pub environment: &'a SessionEnvironment,
    pub options: &'a LaunchOptions,
    pub accessed_files: &'a [String],
    /// What the user types before a skill's name.
    pub sigil: &'a str,
}

impl LiveRequest<'_> {
    pub fn observe_session(&self) -> Result<ObservedSession> {
        let Self { program, mirror, environment, .. } = *self;
        let [cwd, home] = [&environment.cwd, &environment.home].map(|path| mirror.map_path(path));
        let filesystem = program.create_filesystem()?;
        let directories = [&cwd, &home].map(|path| AbsolutePath::new(path).to_owned());
        filesystem.apply_changes(&directories.map(|path| Change { path, node: Node::Directory }))?;
        filesystem.apply_changes(&mirror.changes)?;

        let options = mirror.map_options(program.target().client, self.options);
        let mut connection = program.connect(&filesystem, options.terminal)?;
        let start = Start {
            trusted: Vec::from_iter((!options.untrusted).then(|| cwd.clone())),
            place: SessionEnvironment { cwd, home, system_root: "/".to_owned(), now: environment.now },
            options,
            skills_root: None,
            skill_files: Vec::new(),
            needs: [Capability::Menu, Capability::Listing].into(),
        };
        let start = Request::Start(Box::new(start));
        let mut report: Report =
            connection.send_request(&start).map_err(|error| error.with_stage(SessionStage::Start))?;
        let capabilities = connection.hello_response.capabilities.clone();
        for path in self.accessed_files.iter().filter(|_| capabilities.contains(&Capability::Touch)) {
            report = connection.send_request(&Request::Event { event: Event::Read { path: mirror.map_path(path) } })?;
        }
        if let Some(message) = report.aborted {
            return Err(crate::protocol::ReplyError::AdapterFailure { message }.into());
        }
        let mut identifier = Identifier {
            request: self,
            connection: &mut connection,
            menu: &report.menu,
            path_by_marker: mirror.files.iter().map(|file| (file.marker, &*file.path)).collect(),
            invoked_by_name: HashMap::new(),
        };
        let skills = join_entries(&report, |entry| identifier.identify_file(entry))?;
        connection.stop_session()?;
        Ok(ObservedSession { skills, capabilities })
    }
}

/// What a client that follows the model would show of `session`.
pub fn predict_skills(session: &Session, capabilities: &Capabilities) -> Vec<ObservedSkill> {
    let mut report = reference::build_report(session, &Outcome::default(), |skill| {
        skill.file().map(|_| skill.canonical_path.to_string())
    });
    report.menu.retain(|_| capabilities.contains(&Capability::Menu));
    let get_file = |entry: &Entry| Ok(entry.path.as_deref().map(|path| AbsolutePath::new(path).to_owned()));
    join_entries(&report, get_file).expect("get_file never fails")
}

/// Joins each entry of the menu to the listing's entry for the same file.
fn join_entries(
    report: &Report,
    mut identify_file: impl FnMut(&Entry) -> Result<Option<AbsolutePathBuf>>,
) -> Result<Vec<ObservedSkill>> {
    let mut skills_by_file: HashMap<_, Vec<ObservedSkill>> = HashMap::new();
    for entry in &report.listing {
        let file = identify_file(entry)?;
        let description = entry.description.as_deref().map(|text| if file.is_some() { text.trim() } else { "" });
        let listing_entry =
            Some(Entry { applies_to: entry.applies_to.clone(), ..Entry::new(&entry.name, description) });
        let skill =
            ObservedSkill { name: entry.name.clone(), file: file.clone(), menu_names: Vec::new(), listing_entry };
        skills_by_file.entry(file).or_default().push(skill);
    }
    for entry in &report.menu {
        let file = identify_file(entry)?;
        let skills = skills_by_file.entry(file.clone()).or_default();
        let index = skills.iter().position(|skill| skill.name == entry.name);
        let index = index.or((file.is_some() && !skills.is_empty()).then_some(0)).unwrap_or_else(|| {
            skills.push(ObservedSkill { name: entry.name.clone(), file, ..ObservedSkill::default() });
            skills.len() - 1
        });
        skills[index].menu_names.push(entry.name.clone());
    }
    let mut skills: Vec<_> = skills_by_file.into_values().flatten().collect();
    skills.iter_mut().for_each(|skill| skill.menu_names.sort_unstable());
    skills.sort_by(|left, right| (&left.name, &left.file).cmp(&(&right.name, &right.file)));
    Ok(skills)
}

/// A repository can publish the source of a bundled skill, with the same name and description. Such a file is in no
/// configuration directory, and no symlink leads to it.
fn may_be_bundled(mirror: &Mirror, name: &str, fixture_path: &str) -> bool {
    let path = AbsolutePath::new(fixture_path);
    let is_symlink_to_path = |change: &Change| matches!(&change.node, Node::Symlink(target) if path.is_within(target));
    !name.contains(':') && !fixture_path.contains("/.") && !mirror.changes.iter().any(is_symlink_to_path)
}

struct Identifier<'a> {
    request: &'a LiveRequest<'a>,
    connection: &'a mut Connection,
    menu: &'a [Entry],
    path_by_marker: HashMap<u32, &'a AbsolutePath>,
    /// The path in the copy of the file that each name ran.
    invoked_by_name: HashMap<String, Option<&'a AbsolutePath>>,
}

impl<'a> Identifier<'a> {
    /// The file of `entry`: by its reported path, else by its name and description, else by invoking it.
    fn identify_file(&mut self, entry: &Entry) -> Result<Option<AbsolutePathBuf>> {
        let LiveRequest { mirror, fs, .. } = *self.request;
        if let Some(path) = entry.path.as_deref().and_then(AbsolutePath::parse) {
            let find_file = || {
                let path = mirror.paths.to_host_path(path)?;
                let file = fs.canonicalize(&path.join("SKILL.md")).or_else(|| fs.canonicalize(&path))?;
                // A client unpacks its bundled skills into the home.
                mirror.definitions.contains_path(&mirror.paths.to_fixture_path(&file)?).then_some(file)
            };
            return Ok(find_file());
        }
        let menu_entry = self.menu.iter().find(|item| item.name == entry.name);
        let description = entry.description.as_deref().or_else(|| menu_entry?.description.as_deref());
        let candidates = mirror.definitions.find_candidates(&entry.name, description.unwrap_or_default());
        let path = match (self.find_marked_file(description.unwrap_or_default()), &candidates[..]) {
            (Some(path), _) => Some(path),
            (None, [path]) if !may_be_bundled(mirror, &entry.name, path) => Some(AbsolutePath::new(path)),
            (None, []) if !mirror.definitions.contains_name(&entry.name) => None,
            (None, _) => self.invoke_skill(&entry.name, menu_entry.is_some())?,
        };
        Ok(path.and_then(|path| mirror.paths.to_host_path(path)))
    }

    fn find_marked_file(&self, text: &str) -> Option<&'a AbsolutePath> {
        let mut body_markers = marker::find_markers(text).filter(|(marker, _)| marker.kind == MarkerKind::Body);
        body_markers.find_map(|(marker, _)| self.path_by_marker.get(&marker.file_id).copied())
    }

    /// The file whose body the client sends for `name`.
    fn invoke_skill(&mut self, name: &str, is_in_menu: bool) -> Result<Option<&'a AbsolutePath>> {
        if let Some(path) = self.invoked_by_name.get(name) {
            return Ok(*path);
        }
        let can_type = is_in_menu
            && !name.contains(' ')
            && self.connection.hello_response.capabilities.contains(&Capability::Type);
        let event = match can_type {
            true => Event::Turn { text: format!("{}{name}", self.request.sigil), call: None, shell: None },
            false => {
                let call = Some(Call { name: name.to_owned(), args: String::new() });
                Event::Turn { text: "run it".to_owned(), call, shell: None }
            }
        };
        let report: Report = self.connection.send_request(&Request::Event { event })?;
        let path = report.ran.iter().find_map(|text| self.find_marked_file(text));
        self.invoked_by_name.insert(name.to_owned(), path);
        Ok(path)
    }
}
