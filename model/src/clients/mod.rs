//! The clients that the model knows: one resolver for each vendor's own algorithm, and a generic one for the rest.

pub mod claude_code;

mod codex;

mod copilot;

mod gemini;

mod opencode;

pub mod generic;

mod target;

use std::fmt;
use std::sync::{LazyLock, RwLock};

pub use target::{ClientModel, Target, TargetError};

use crate::resolver::{ClientDescription, Context, Resolver};
use crate::rules::{ActiveRules, Release, RuleCatalog, RuleId};

/// Each client's id, so that finding one client does not initialise the others.
static REGISTRY: &[(&str, &LazyLock<Client>)] = &[
    ("claude-code", &claude_code::CLIENT),
    ("codex", &codex::CLIENT),
    ("cursor", &generic::CURSOR),
    ("copilot", &copilot::CLIENT),
    ("gemini", &gemini::CLIENT),
    ("opencode", &opencode::CLIENT),
    ("agentskills", &generic::AGENTSKILLS),
];

/// The clients that files define. They are global because scenarios and saved runs name a client by its id alone.
static REGISTERED: RwLock<Vec<&Client>> = RwLock::new(Vec::new());

type StartResolver = dyn Fn(Context) -> Box<dyn Resolver> + Send + Sync;
type DescribeClient = dyn Fn(&ActiveRules) -> ClientDescription + Send + Sync;

pub struct Client {
    /// The name on the command line and in scenarios.
    pub id: &'static str,
    pub title: &'static str,
    /// The release that is meant when none is named.
    pub pinned: Release,
    /// The first release that the rules cover.
    pub oldest: Release,
    /// The checked release of a later major version than `pinned`, which is a separate package.
    pub next_major: Option<Release>,
    /// Why none of the rules was checked against a real client, if so.
    pub unchecked_reason: Option<&'static str>,
    /// False for a specification, which nobody runs.
    pub is_agent: bool,
    /// `None` for a client that has a resolver of its own.
    pub defined: Option<&'static generic::DefinedClient>,
    catalog: RuleCatalog,
    start: Box<StartResolver>,
    describe: Box<DescribeClient>,
}

impl Client {
    /// An agent whose rules were checked on `release` alone.
    fn new<R: Resolver + 'static>(
        (id, title): (&'static str, &'static str),
        release: Release,
        rules: &[&[RuleId]],
        start: impl Fn(Context) -> R + Send + Sync + 'static,
        describe: impl Fn(&ActiveRules) -> ClientDescription + Send + Sync + 'static,
    ) -> Self {
        Self {
            id,
            title,
            pinned: release,
            oldest: release,
            next_major: None,
            unchecked_reason: None,
            is_agent: true,
            defined: None,
            catalog: RuleCatalog::new(rules.concat()),
            start: Box::new(move |context| Box::new(start(context))),
            describe: Box::new(describe),
        }
    }

    /// The clients whose rules and scenarios are written, not inferred.
    pub fn list_primary() -> impl Iterator<Item = &'static Self> + Clone {
        REGISTRY.iter().map(|(_, client)| LazyLock::force(client))
    }

    /// The shipped clients whose profiles are inferred.
    pub fn list_inferred() -> impl Iterator<Item = &'static Self> + Clone {
        generic::INFERRED_CLIENTS.iter().map(|(_, client)| LazyLock::force(client))
    }

    /// The shipped clients, then the registered ones, which replace those with the same id.
    pub fn list_all() -> impl Iterator<Item = &'static Self> + Clone {
        let mut clients: Vec<_> = Self::list_primary().chain(Self::list_inferred()).collect();
        let registered = Self::list_registered();
        clients.retain(|client| !registered.contains(client));
        clients.into_iter().chain(registered)
    }

    pub fn list_registered() -> Vec<&'static Self> {
        REGISTERED.read().expect("`register` does not panic").clone()
    }

    /// Makes [`Client::from_id`] return this client for its id, for the rest of the process.
    pub fn register(&'static self) {
        let mut registered = REGISTERED.write().expect("`register` does not panic");
        registered.retain(|client| *client != self);
        registered.push(self);
    }

    pub fn from_id(id: &str) -> Result<&'static Self, TargetError> {
        let shipped =
            REGISTRY.iter().copied().chain(generic::INFERRED_CLIENTS.iter().map(|(id, client)| (*id, client)));
        let find_shipped = || shipped.clone().find(|(known_id, _)| *known_id == id).map(|(_, client)| &**client);
        Self::list_registered().into_iter().find(|client| client.id == id).or_else(find_shipped).ok_or_else(|| {
            TargetError::UnknownClient { id: id.to_owned(), known_ids: shipped.map(|(id, _)| id).collect() }
        })
    }

    /// Releases such that each rule applies to at least one. The pinned one is first.
    pub fn list_covering_releases(&self) -> impl Iterator<Item = Release> {
        [self.pinned, self.oldest].into_iter().chain(self.next_major)
    }

    /// A profile that names no bundled skill makes no statement about them.
    pub fn has_unknown_bundled_skills(&self) -> bool {
        self.get_deriving_profile().is_some_and(|profile| profile.bundled_skills.is_empty())
    }

    pub fn rules(&self) -> &[RuleId] {
        self.catalog.as_slice()
    }

    pub fn find_rule(&self, id: &str) -> Option<RuleId> {
        self.rules().iter().copied().find(|rule| rule.id == id)
    }

    pub(crate) fn start_resolver(&self, context: Context) -> Box<dyn Resolver> {
        (self.start)(context)
    }
}

impl PartialEq for Client {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Client {}

impl fmt::Debug for Client {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id)
    }
}
