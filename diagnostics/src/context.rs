//! The inputs that causes, problems and explanations share.

use skillsim_model::resolver::ClientDescription;
use skillsim_model::types::DefinitionKind;
use skillsim_model::{AbsolutePath, AbsolutePathBuf, FileSystem, Session};

use crate::layout::find_project_root;
use crate::location::KeyLocator;

pub struct Context<'a> {
    pub fs: &'a dyn FileSystem,
    pub session: &'a Session,
    pub client: ClientDescription,
    pub project_root: &'a AbsolutePath,
    pub personal_roots: Vec<AbsolutePathBuf>,
    pub locator: KeyLocator<'a>,
}

impl<'a> Context<'a> {
    /// `personal_roots` is that field of the session's view.
    pub fn new(session: &'a Session, fs: &'a dyn FileSystem, personal_roots: &[AbsolutePathBuf]) -> Self {
        let (client, project_root) =
            (session.model().describe_client(), find_project_root(fs, session.working_directory()));
        Self {
            fs,
            session,
            client,
            project_root,
            personal_roots: personal_roots.to_vec(),
            locator: KeyLocator::new(fs),
        }
    }

    pub fn client_id(&self) -> &'static str {
        self.session.model().target.client.id
    }

    /// The relative paths from which the client reads a project's skills.
    pub fn list_skill_roots(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.client.project_roots.iter().filter(|root| root.kind == DefinitionKind::Skill).map(|root| root.path)
    }
}
