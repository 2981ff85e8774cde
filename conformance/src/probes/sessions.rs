//! The tree and the steps of each probe. All but the first are built from the roots that the client reads.

use std::collections::BTreeSet;

use serde_json::json;
use skillsim_model::clients::generic::profile::{LooseFiles, MissingDescription};
use skillsim_model::clients::generic::{ClientProfile, Field};
use skillsim_sim::generate::variants::{
    LOOSE_FILE, LOWER_CASE_FILE, MAIN_CHECKOUT, MODEL_FLAG, PLAIN, SKILL_VARIANTS, SYMLINK_INSIDE,
    SYMLINK_TO_MAIN_CHECKOUT, SkillVariant, USER_FLAG,
};
use skillsim_sim::scenario::{OrderedMap, Scenario, Spec, Step};

use super::roots::{Location, Root, WORKING_DIRECTORY};
use super::{Probe, ProbeCheck};

/// With this many ties, the order of directory entries is unlikely to pass for alphabetical order.
const TIE_COUNT: usize = 12;

impl ProbeCheck {
    fn new(field: Field) -> Self {
        Self { fields: vec![field], ..Self::default() }
    }

    pub(crate) fn with_skill(mut self, variant: SkillVariant, root: &str, name: &str) -> Self {
        self.entries.extend(variant.create_entries(root, name));
        let new_names: Vec<_> =
            variant.list_names(name).into_iter().filter(|name| !self.names.contains(name)).collect();
        self.names.extend(new_names);
        self
    }

    pub(crate) fn with_pair(self, roots: [&Root; 2], name: &str) -> Self {
        roots.iter().fold(self, |check, root| check.with_skill(PLAIN, &root.to_scenario_path(), name))
    }

    /// Adds two copies of `name` to `root`. `index` selects their directories, their order, and whether they are grouped.
    fn with_tie(mut self, root: &str, name: &str, index: usize) -> Self {
        let suffix = if index % 3 == 2 { format!("/{name}") } else { String::new() };
        let mut directories = ['a', 'b'].map(|letter| format!("{root}/{letter}{index}{suffix}"));
        directories.rotate_left(index % 2);
        for directory in directories {
            let (_, file) = PLAIN.create_entries(root, name).remove(0);
            self.entries.push((format!("{directory}/SKILL.md"), file));
        }
        self.names.push(name.to_owned());
        self
    }

    fn with_call(self, name: &str) -> Self {
        Self { step: Step { call: Some(name.to_owned()), ..Step::default() }, ..self }
    }

    fn with_step(self, step: serde_json::Value) -> Self {
        Self { step: serde_json::from_value(step).expect("the step is valid"), ..self }
    }
}

/// The first variant whose result `field` decides.
fn get_variant(field: Field) -> SkillVariant {
    *SKILL_VARIANTS.iter().find(|variant| variant.field == field).expect("the field has a variant")
}

fn create_probe(id: &'static str, title: &str, cwd: Option<&str>, checks: Vec<ProbeCheck>) -> Probe {
    Probe { id, base: Scenario { title: title.to_owned(), cwd: cwd.map(str::to_owned), ..Scenario::default() }, checks }
}

/// One check for each path, with a skill of its own in each of its `roots`.
fn create_root_checks(roots: &BTreeSet<Root>, field: Field) -> Vec<ProbeCheck> {
    let create_check = |roots: &[&Root]| {
        let check = ProbeCheck { roots: roots.iter().copied().cloned().collect(), ..ProbeCheck::new(field) };
        roots
            .iter()
            .fold(check, |check, root| check.with_skill(PLAIN, &root.to_scenario_path(), &root.format_skill_name()))
    };
    Vec::from_iter(roots).chunk_by(|left, right| left.path == right.path).map(create_check).collect()
}

/// Returns each pair of `roots`, with a skill name for it.
pub fn list_pairs(roots: &BTreeSet<Root>) -> Vec<(String, [&Root; 2])> {
    let mut pairs = Vec::new();
    for (first_index, first) in roots.iter().enumerate() {
        let later_roots = roots.iter().enumerate().skip(first_index + 1);
        pairs.extend(later_roots.map(|(index, second)| (format!("pair-{first_index}-{index}"), [first, second])));
    }
    pairs
}

/// Checks a name that each pair of `roots` shares: in one step, or with `has_calls` in one call each.
fn create_pair_checks(roots: &BTreeSet<Root>, has_calls: bool) -> Vec<ProbeCheck> {
    let mut checks: Vec<ProbeCheck> = Vec::new();
    for (name, pair) in list_pairs(roots) {
        let check = checks.pop_if(|_| !has_calls).unwrap_or_else(|| ProbeCheck::new(Field::Precedence));
        let check = check.with_pair(pair, &name);
        checks.push(if has_calls { check.with_call(&name) } else { check });
    }
    checks
}

pub fn create_roots_probe(candidates: &BTreeSet<Root>) -> Probe {
    let checks = create_root_checks(candidates, Field::AncestorSearch);
    create_probe("roots", "Which skills directories load", Some(WORKING_DIRECTORY), checks)
}

fn create_probe_in_worktree(id: &'static str, title: &str, checks: Vec<ProbeCheck>) -> Probe {
    let mut probe = create_probe(id, title, Some(WORKING_DIRECTORY), checks);
    probe.base.tree.insert(MAIN_CHECKOUT, "repository".into());
    probe.base.tree.insert(".", Spec { worktree: Some(MAIN_CHECKOUT.to_owned()), ..Spec::default() }.into());
    probe
}

/// For a client that reads the main checkout. `roots` are all that it reads in a linked worktree.
pub fn create_main_checkout_probe(roots: &BTreeSet<Root>, has_calls: bool) -> Probe {
    let mut symlinks = ProbeCheck::new(Field::Symlinks);
    let find_root = |location| roots.iter().find(|root| root.location == location);
    for root in [Location::MainRoot, Location::RepositoryRoot].into_iter().filter_map(find_root) {
        for variant in [SYMLINK_INSIDE, SYMLINK_TO_MAIN_CHECKOUT] {
            let name = format!("{}-{}", root.format_skill_name(), variant.id);
            symlinks = symlinks.with_skill(variant, &root.to_scenario_path(), &name);
        }
    }
    let checks = [create_pair_checks(roots, has_calls), vec![symlinks]].concat();
    create_probe_in_worktree("main-checkout", "How the skills of the main checkout rank in a linked worktree", checks)
}

/// The roots that a client reads, in the layout of the roots probe.
#[derive(Clone, Debug)]
pub struct ProbeBuilder {
    pub roots: BTreeSet<Root>,
    /// The root for the variants, in a session that starts at the repository's root.
    pub main_root: Root,
    /// Another such root, in the home directory if possible.
    other_root: Option<Root>,
}

impl ProbeBuilder {
    /// Returns `None` if `roots` has none that a profile can describe.
    pub fn new(mut roots: BTreeSet<Root>) -> Option<Self> {
        roots.retain(|root| root.location != Location::Subdirectory && !root.is_in_main_checkout());
        let move_to_repository_root = |root: &Root| match root.location {
            Location::Home => root.clone(),
            _ => Root::new(Location::RepositoryRoot, &root.path),
        };
        let mut choices = Vec::from_iter(roots.iter().map(move_to_repository_root));
        choices.sort_by_key(|root| (root.location, root.path != ".agents/skills"));
        let main_root = choices.first()?.clone();
        let other_root = choices.into_iter().rfind(|root| *root != main_root);
        Some(Self { roots, main_root, other_root })
    }

    fn create_control_check(&self, field: Field) -> ProbeCheck {
        ProbeCheck::new(field).with_skill(PLAIN, &self.main_root.to_scenario_path(), "plain")
    }

    pub fn create_files_probe(&self) -> Probe {
        let root = self.main_root.to_scenario_path();
        let create_check = |variants: &[SkillVariant]| {
            let add_variant = |check: ProbeCheck, variant: &SkillVariant| check.with_skill(*variant, &root, variant.id);
            variants.iter().fold(ProbeCheck::new(variants[0].field), add_variant)
        };
        let mut checks =
            Vec::from_iter(SKILL_VARIANTS.chunk_by(|left, right| left.field == right.field).map(create_check));
        let ties = ProbeCheck { fields: vec![Field::TieWinner, Field::Duplicates], ..ProbeCheck::default() };
        checks.push((0..TIE_COUNT).fold(ties, |check, index| check.with_tie(&root, &format!("tie-{index}"), index)));
        // A `SKILL.md` in a root can hide the other skills of that root.
        if let Some(root) = self.other_root.as_ref().map(Root::to_scenario_path) {
            let (parent, name) = root.rsplit_once('/').unwrap_or((".", &root));
            let check = ProbeCheck::new(Field::FileInRoot).with_skill(PLAIN, parent, name);
            checks.push(check.with_skill(PLAIN, &root, "beside-root-file"));
        }
        let mut probe = create_probe("files", "Which forms of a skill load", None, checks);
        probe.base.tree = OrderedMap(PLAIN.create_entries(&root, "plain"));
        probe
    }

    pub fn create_calls_probe(&self) -> Probe {
        let root = self.main_root.to_scenario_path();
        let hidden = ProbeCheck::new(Field::DisableModelInvocation).with_skill(MODEL_FLAG, &root, MODEL_FLAG.id);
        let mut checks =
            vec![self.create_control_check(Field::ModelInvocation).with_call("plain"), hidden.with_call(MODEL_FLAG.id)];
        for (index, name) in (0..TIE_COUNT).map(|index| (index, format!("tie-{index}"))) {
            checks.push(ProbeCheck::new(Field::TieWinner).with_tie(&root, &name, index).with_call(&name));
        }
        if let Some(other_root) = &self.other_root {
            checks.push(ProbeCheck::new(Field::Duplicates).with_pair([&self.main_root, other_root], "shared"));
        }
        create_probe("calls", "Which skills the LLM can load", None, checks)
    }

    pub fn create_precedence_probe(&self, has_calls: bool) -> Probe {
        let mut checks = create_pair_checks(&self.roots, has_calls);
        if let Some((_, pair)) = list_pairs(&self.roots).first() {
            let [first, second] = pair.map(Root::to_scenario_path);
            let mut check = ProbeCheck {
                fields: vec![Field::HiddenCopy, Field::Duplicates, Field::MissingDescription],
                ..ProbeCheck::default()
            };
            let undescribed = SKILL_VARIANTS.iter().filter(|variant| variant.field == Field::MissingDescription);
            for variant in [&MODEL_FLAG].into_iter().chain(undescribed) {
                for (index, [hidden, visible]) in [[&first, &second], [&second, &first]].into_iter().enumerate() {
                    let name = format!("{}-{index}", variant.id);
                    check = check.with_skill(*variant, hidden, &name).with_skill(PLAIN, visible, &name);
                }
            }
            checks.push(check);
        }
        checks.push(self.create_check_in_each_root(LOOSE_FILE, "loose", Field::LooseFilesExcept));
        create_probe("precedence", "Which copy of a name has precedence", Some(WORKING_DIRECTORY), checks)
    }

    /// The probes that show more of a feature that `profile` has.
    pub fn create_detail_probes(&self, profile: &ClientProfile) -> Vec<Probe> {
        let probes = [
            profile.has_effect(Field::FileNameExcept).then(|| self.create_file_names_probe()),
            profile.has_effect(Field::HiddenDirectoriesExcept).then(|| self.create_hidden_directories_probe()),
            (profile.missing_description == MissingDescription::Skip || profile.missing_description.is_unlisted())
                .then(|| self.create_undescribed_probe()),
            (profile.loose_files != LooseFiles::Load).then(|| self.create_loose_file_probe()),
            profile.has_effect(Field::PendingCopy).then(|| self.create_pending_copies_probe()),
        ];
        probes.into_iter().flatten().collect()
    }

    /// For a client that loads `skill.md` from the main root.
    fn create_file_names_probe(&self) -> Probe {
        let check = self.create_check_in_each_root(LOWER_CASE_FILE, "lower", Field::FileNameExcept);
        create_probe("file-names", "Which skills directories load `skill.md`", Some(WORKING_DIRECTORY), vec![check])
    }

    /// For a client that loads a skill from a hidden directory of the main root.
    fn create_hidden_directories_probe(&self) -> Probe {
        let check = self.create_check_in_each_root(
            get_variant(Field::HiddenDirectories),
            "hidden",
            Field::HiddenDirectoriesExcept,
        );
        let title = "Which skills directories load a hidden directory";
        create_probe("hidden-directories", title, Some(WORKING_DIRECTORY), vec![check])
    }

    /// For a client that does not list a skill without a description.
    fn create_undescribed_probe(&self) -> Probe {
        let checks = self.create_unlisted_checks(get_variant(Field::MissingDescription), "undescribed");
        create_probe("undescribed", "Whether the LLM can load a skill that has no description", None, checks)
    }

    /// For a client that does not list a loose file.
    fn create_loose_file_probe(&self) -> Probe {
        let mut checks = self.create_unlisted_checks(LOOSE_FILE, "loose");
        if let Some(other_root) = &self.other_root {
            let [main, other] = [&self.main_root, other_root].map(Root::to_scenario_path);
            let check = ProbeCheck { fields: vec![Field::LooseFiles, Field::HiddenCopy], ..ProbeCheck::default() };
            let check = check.with_skill(LOOSE_FILE, &main, "copy-0").with_skill(PLAIN, &other, "copy-0");
            checks.push(check.with_skill(LOOSE_FILE, &other, "copy-1").with_skill(PLAIN, &main, "copy-1"));
        }
        create_probe("loose-file", "Whether the LLM can load a loose file", None, checks)
    }

    /// Calls a skill of the form `variant`, which may be loaded although it is not listed.
    fn create_unlisted_checks(&self, variant: SkillVariant, name: &str) -> Vec<ProbeCheck> {
        let check = ProbeCheck { fields: vec![variant.field, Field::HiddenCopy], ..ProbeCheck::default() };
        let check = check.with_skill(variant, &self.main_root.to_scenario_path(), name);
        vec![self.create_control_check(variant.field), check.with_call(name)]
    }

    /// For a client in which a skill waits on its `paths`.
    fn create_pending_copies_probe(&self) -> Probe {
        let mut check = ProbeCheck::new(Field::PendingCopy);
        let mut pairs = list_pairs(&self.roots).into_iter().map(|(_, pair)| pair);
        if let Some([first, second]) = pairs.next().map(|pair| pair.map(Root::to_scenario_path)) {
            for (name, waiting, other) in [("waits-0", &first, &second), ("waits-1", &second, &first)] {
                check = check.with_skill(get_variant(Field::PathsKey), waiting, name).with_skill(PLAIN, other, name);
            }
        }
        let title = "Whether a skill that waits on its `paths` shadows another";
        create_probe("pending-copies", title, Some(WORKING_DIRECTORY), vec![check])
    }

    /// Each root has a control skill, and `variant` under that name with `suffix`.
    fn create_check_in_each_root(&self, variant: SkillVariant, suffix: &str, field: Field) -> ProbeCheck {
        let check = ProbeCheck { fields: vec![field, variant.field], ..ProbeCheck::default() };
        self.roots.iter().fold(check, |check, root| {
            let (path, name) = (root.to_scenario_path(), root.format_skill_name());
            check.with_skill(PLAIN, &path, &name).with_skill(variant, &path, &format!("{name}-{suffix}"))
        })
    }

    /// Returns each project path at `locations`.
    fn list_project_roots(&self, locations: &[Location]) -> BTreeSet<Root> {
        let roots = self.roots.iter().filter(|root| root.location != Location::Home);
        roots.flat_map(|root| locations.iter().map(|location| Root::new(*location, &root.path))).collect()
    }

    pub fn create_no_repository_probe(&self, has_calls: bool) -> Probe {
        let mut roots = self.list_project_roots(&Location::IN_PROJECT[..4]);
        roots.extend(self.roots.iter().find(|root| root.location == Location::Home).cloned());
        let mut checks = create_root_checks(&roots, Field::WithoutRepository);
        checks.extend(create_pair_checks(&self.list_project_roots(&Location::IN_PROJECT[..2]), has_calls));
        let title = "Which skills directories load outside a repository";
        let mut probe = create_probe("no-repository", title, Some(WORKING_DIRECTORY), checks);
        probe.base.no_git = true;
        probe
    }

    pub fn create_worktree_probe(&self, main_checkout_roots: &BTreeSet<Root>) -> Probe {
        let checks = create_root_checks(&(&self.roots | main_checkout_roots), Field::AncestorSearch);
        create_probe_in_worktree("worktree", "Which skills directories load in a linked worktree", checks)
    }

    pub fn create_typed_probe(&self, prefix: &str) -> Probe {
        let root = self.main_root.to_scenario_path();
        let guarded = ProbeCheck::new(Field::UserInvocable).with_skill(USER_FLAG, &root, USER_FLAG.id);
        let checks = [self.create_control_check(Field::TypedPrefix), guarded].map(|check| {
            let step = json!({ "type": format!("{prefix}{}", check.names[0]) });
            check.with_step(step)
        });
        create_probe("typed", "Which skills the user can type", None, checks.into())
    }

    /// The probes of the features that few clients have. Each needs a capability that the generic driver lacks.
    pub fn create_optional_probes(&self) -> Vec<Probe> {
        let root = self.main_root.to_scenario_path();
        let mut probes = Vec::new();
        for (id, field, launch) in [
            ("untrusted", Field::UntrustedProject, json!({ "untrusted": true })),
            ("cloud", Field::HomeInCloud, json!({ "surface": "cloud" })),
            ("synced", Field::SyncedRoots, json!({ "surface": "cloud", "sync-skills": true })),
            ("routine", Field::HomeInRoutine, json!({ "surface": "routine" })),
        ] {
            let checks = create_root_checks(&self.roots, field);
            let mut probe =
                create_probe(id, &format!("Which skills load with {launch}"), Some(WORKING_DIRECTORY), checks);
            probe.base.launch = serde_json::from_value(launch).expect("the options are valid");
            probes.push(probe);
        }

        let mut changed = ProbeCheck::new(Field::FileChanges).with_skill(PLAIN, &root, "added");
        changed.step.change = OrderedMap(std::mem::take(&mut changed.entries));
        let checks = vec![self.create_control_check(Field::FileChanges), changed];
        probes.push(create_probe("changes", "Whether a new skill loads in a running session", None, checks));

        let mut nested = ProbeCheck::new(Field::NestedRoots).with_step(json!({ "read": "apps/notes.txt" }));
        for root in self.list_project_roots(&[Location::Parent]) {
            nested = nested.with_skill(PLAIN, &root.to_scenario_path(), &root.format_skill_name());
        }
        let mut commas = ProbeCheck::new(Field::PathsCommas).with_step(json!({ "read": "main.go" }));
        let file = "---\nname: commas\ndescription: {{about}}\npaths: \"*.ts, *.go\"\n---\n{{body}}\n";
        commas.entries.push((format!("{root}/commas/SKILL.md"), file.into()));
        commas.names.push("commas".to_owned());
        let checks = vec![self.create_control_check(Field::NestedRoots), nested, commas];
        let mut probe = create_probe("file-access", "Which skills load when the agent reads a file", None, checks);
        probe.base.tree = OrderedMap(["apps/notes.txt", "main.go"].map(|path| (path.to_owned(), "text".into())).into());
        probes.push(probe);
        probes
    }

    pub fn create_bundled_probe(&self, names: &[String]) -> Probe {
        let bundled = ProbeCheck { names: names.into(), ..ProbeCheck::new(Field::BundledSkills) };
        let checks = vec![self.create_control_check(Field::BundledSkills), bundled];
        create_probe("bundled", "Which skills ship with the client", None, checks)
    }
}
