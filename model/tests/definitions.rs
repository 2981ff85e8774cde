//! Client definitions: their errors, their generated rules, and the behaviour of each profile field.

use std::collections::BTreeSet;

use skillsim_model::clients::generic::{ClientDefinition, ClientProfile};
use skillsim_model::fs::{DirEntry, FileContents, FileType, FsError};
use skillsim_model::parse::yaml;
use skillsim_model::types::Call;
use skillsim_model::{
    AbsolutePath, AbsolutePathBuf, Basis, BehaviorMode, Client, ClientModel, Event, FileSystem, Release, Session,
    SessionEnvironment, Target,
};

const HEADER: &str = "format: 1\nid: acme\ntitle: Acme\nrelease: 1.2.3\nprofile:\n";
const ONE_ROOT: &str = "roots: [{ level: working-directory, paths: [s] }]";

/// Files by path, and directory symlinks with their targets.
#[derive(Default)]
struct Files {
    texts: Vec<(String, String)>,
    symlinks: Vec<(&'static str, &'static str)>,
}

impl Files {
    /// A skill named `a` in each of `roots`, with the root as its description.
    fn from_roots(roots: &[&str], has_repository: bool) -> Self {
        let files = roots.iter().fold(Self::default(), |files, root| files.with_skill(root, "a", ""));
        if has_repository { files.with_file("/p/repo/.git", "") } else { files }
    }

    fn with_file(mut self, path: &str, text: &str) -> Self {
        self.texts.push((path.to_owned(), text.to_owned()));
        self
    }

    fn with_skill(self, root: &str, name: &str, extra_lines: &str) -> Self {
        let text = format!("---\nname: {name}\ndescription: {root}\n{extra_lines}---\nBody\n");
        self.with_file(&format!("{root}/{name}/SKILL.md"), &text)
    }

    fn resolve_symlinks(&self, path: &AbsolutePath) -> AbsolutePathBuf {
        let symlink = self.symlinks.iter().find(|(symlink, _)| path.is_within(AbsolutePath::new(symlink)));
        AbsolutePath::new(&symlink.map_or(path.to_string(), |(symlink, target)| path.replacen(symlink, target, 1)))
            .into()
    }
}

impl FileSystem for Files {
    fn get_file_type(&self, path: &AbsolutePath) -> Option<FileType> {
        let is_directory = self.list_directory(path).is_ok_and(|entries| !entries.is_empty());
        self.read_file(path, 0).map(|_| FileType::File).ok().or(is_directory.then_some(FileType::Directory))
    }

    fn list_directory(&self, directory: &AbsolutePath) -> Result<Vec<DirEntry>, FsError> {
        let directory = self.resolve_symlinks(directory);
        let files = self.texts.iter().map(|(path, _)| (path.as_str(), FileType::File));
        let paths = files.chain(self.symlinks.iter().map(|(path, _)| (*path, FileType::Symlink)));
        let mut entries = Vec::new();
        for (path, file_type) in paths {
            let Some(rest) = AbsolutePath::new(path).strip_directory(&directory) else { continue };
            let (name, file_type) =
                rest.split_once('/').map_or((rest, file_type), |(name, _)| (name, FileType::Directory));
            let entry = DirEntry { name: name.to_owned(), file_type };
            entries.extend((!entries.contains(&entry)).then_some(entry));
        }
        Ok(entries)
    }

    fn read_file(&self, path: &AbsolutePath, _max_bytes: usize) -> Result<FileContents, FsError> {
        let path = self.resolve_symlinks(path);
        let (_, text) = self.texts.iter().find(|(known, _)| known == path.as_str()).ok_or(FsError::NotFound)?;
        Ok(FileContents { bytes: text.clone().into_bytes(), size: text.len() as u64, is_symlink: false })
    }

    fn canonicalize(&self, path: &AbsolutePath) -> Option<AbsolutePathBuf> {
        self.get_file_type(path).map(|_| self.resolve_symlinks(path))
    }
}

fn parse_profile(fields: &str) -> ClientProfile {
    yaml::from_str(&format!("{{ {fields} }}")).unwrap()
}

fn create_model(fields: &str) -> ClientModel {
    let client = Client::from_profile("acme", Release(1, 0, 0), parse_profile(fields)).unwrap();
    ClientModel::new(Target::from_pinned(client), BehaviorMode::Actual)
}

fn start_session(model: &ClientModel, files: &Files, cwd: &str) -> Session {
    let environment = SessionEnvironment { cwd: cwd.into(), home: "/home".into(), system_root: "/".into(), now: 0 };
    Session::start(model, files, environment, Default::default())
}

/// Each listing entry as `name=description`.
fn format_listing(session: &Session) -> String {
    let entries = session.conversation().listing.iter();
    let format_entry = |entry: &skillsim_model::types::ListingEntry| {
        format!("{}={}", entry.name, entry.description.as_deref().unwrap_or("none"))
    };
    entries.map(format_entry).collect::<Vec<_>>().join(" ")
}

#[test]
fn levels_select_and_order_directories() {
    let roots = ["/p/repo/a/b/s", "/p/repo/a/s", "/p/repo/s", "/p/s", "/home/s", "/p/repo/a/b/t", "/p/repo/t"];
    for (groups, expected_in_repository, expected_outside) in [
        ("{ level: working-directory, paths: [t, s] }", &[5, 0][..], &[5, 0][..]),
        ("{ level: ancestors, paths: [s, t] }", &[0, 5, 1, 2, 6], &[0, 5]),
        ("{ level: ancestors, paths: [s] }, { level: ancestors, paths: [t] }", &[0, 1, 2, 5, 6], &[0, 5]),
        (
            "{ level: ancestors, paths: [s], order: outermost-first, without-repository: all-ancestors }",
            &[2, 1, 0],
            &[3, 2, 1, 0],
        ),
        ("{ level: all-ancestors, paths: [s] }", &[0, 1, 2, 3], &[0]),
        ("{ level: both-ends, paths: [s] }", &[0, 2], &[0]),
        ("{ level: home, paths: [s] }, { level: repository-root, paths: [s] }", &[4, 2], &[4, 0]),
        ("{ level: repository-root, paths: [s], without-repository: none }", &[2], &[]),
    ] {
        let model = create_model(&format!("roots: [{groups}]"));
        for (has_repository, expected) in [(true, expected_in_repository), (false, expected_outside)] {
            let session = start_session(&model, &Files::from_roots(&roots, has_repository), "/p/repo/a/b");
            let actual: Vec<_> = session.list_skills().iter().map(|skill| skill.origin().root.as_str()).collect();
            assert_eq!(actual, Vec::from_iter(expected.iter().map(|index| roots[*index])), "{groups}");
        }
    }
}

#[test]
fn each_field_changes_the_listing() {
    let valid = "---\nname: a\ndescription: D\n---\nBody\n";
    let lenient = "missing-name: use-directory, missing-description: use-first-line";
    let without_fences = &format!("{lenient}, bom: reject, missing-frontmatter: as-empty");
    let (path, edit) = ("a/SKILL.md", |old, new| valid.replace(old, new));
    for (field, path, text, expected_by_default, expected) in [
        ("recursion: groups", "g/a/SKILL.md", valid.to_owned(), "", "a=D"),
        ("recursion: groups, max-depth: 2", "g/h/a/SKILL.md", valid.to_owned(), "", ""),
        ("hidden-directories: scan", ".a/SKILL.md", valid.to_owned(), "", "a=D"),
        ("file-name: any-case", "a/skill.md", valid.to_owned(), "", "a=D"),
        ("file-in-root: load", "SKILL.md", valid.to_owned(), "", "a=D"),
        ("loose-files: load", "a.md", valid.to_owned(), "", "a=D"),
        ("bom: reject", path, format!("\u{feff}{valid}"), "a=D", ""),
        (without_fences, path, format!("\u{feff}{valid}"), "a=D", "a=\u{feff}---"),
        ("crlf: reject", path, edit("\n", "\r\n"), "a=D", ""),
        ("leading-whitespace: accept", path, format!("\n{valid}"), "", "a=D"),
        ("closing-fence: anywhere", path, edit("D", "D --- E"), "a=D --- E", "a=D"),
        ("unquoted-colon: repair", path, format!("\u{feff}{}", edit("D", "D: E")), "", "a=D: E"),
        ("invalid-yaml: read-lines", path, edit("D", "[D"), "", "a=[D"),
        (&format!("{lenient}, invalid-yaml: as-empty"), path, edit("D", "[D"), "", "a=Body"),
        ("extra-keys: specified", path, edit("D", "D\nmodel: x"), "a=D", ""),
        ("extra-keys: specified", path, edit("D", "D\nlicense: x"), "a=D", "a=D"),
        ("missing-description: load", path, edit("description: D\n", ""), "", "a="),
        ("missing-description: unlist", path, edit("description: D\n", ""), "", ""),
        ("missing-name: use-directory", path, edit("name: a\n", ""), "", "a=D"),
        ("mismatched-name: use-directory", "b/SKILL.md", valid.to_owned(), "a=D", "b=D"),
        ("mismatched-name: skip", "b/SKILL.md", valid.to_owned(), "a=D", ""),
        ("invalid-name: skip", path, edit("name: a", "name: A"), "A=D", ""),
        ("disable-model-invocation: ignore", path, edit("D", "D\ndisable-model-invocation: true"), "", "a=D"),
        ("listing: names", path, valid.to_owned(), "a=D", "a=none"),
    ] {
        let files = Files::default().with_file(&format!("/p/s/{path}"), &text);
        let list = |fields: &str| format_listing(&start_session(&create_model(fields), &files, "/p"));
        assert_eq!([list(ONE_ROOT), list(&format!("{ONE_ROOT}, {field}"))], [expected_by_default, expected], "{field}");
    }
}

#[test]
fn symlinks_can_be_confined_to_the_project() {
    let mut files = Files::default().with_skill("/p/store", "a", "").with_skill("/store", "b", "");
    files.symlinks = vec![("/p/s/a", "/p/store/a"), ("/p/s/b", "/store/b")];
    for (value, expected) in [("follow", "a=/p/store b=/store"), ("inside-project", "a=/p/store"), ("skip", "")] {
        let model = create_model(&format!("{ONE_ROOT}, symlinks: {value}"));
        assert_eq!(format_listing(&start_session(&model, &files, "/p")), expected);
    }
}

#[test]
fn hidden_copy_takes_or_yields_its_name() {
    let files =
        Files::default().with_skill("/p/s", "a", "disable-model-invocation: true\n").with_skill("/p/t", "a", "");
    let call =
        Event::Turn { text: String::new(), call: Some(Call { name: "a".into(), args: String::new() }), shell: None };
    let typed = Event::Turn { text: "/skill:a now".into(), call: None, shell: None };
    for (field, expected_listing, expected_called) in [
        ("", "", None),
        ("disable-model-invocation: unlist", "", Some("/p/s")),
        ("hidden-copy: yields-name", "a=/p/t", Some("/p/t")),
        ("duplicates: keep-all, disable-model-invocation: ignore", "a=/p/s a=/p/t", Some("/p/s")),
    ] {
        let fields = format!("roots: [{{ level: both-ends, paths: [s, t] }}], typed-prefix: '/skill:', {field}");
        let mut session = start_session(&create_model(&fields), &files, "/p");
        assert_eq!(format_listing(&session), expected_listing, "{field}");
        for (event, expected) in [(&call, expected_called), (&typed, Some("/p/s"))] {
            let outcome = session.handle_event(&files, event);
            assert_eq!(outcome.invocations.first().map(|invocation| invocation.skill.origin.root.as_str()), expected);
        }
    }
}

#[test]
fn each_generated_rule_has_a_distinct_statement_and_mutant() {
    let roots = "roots: [{ level: ancestors, paths: [.a/s, a/s] }, { level: home, paths: [.a/s] }]";
    let fields = "typed-prefix: /, recursion: groups, max-depth: 3, excluded-directories: [x], bundled-skills: [y]";
    let client = create_model(&format!("{roots}, {fields}")).target.client;
    let (profile, rules) = (client.profile().unwrap(), &client.defined.unwrap().rules);
    let statements: BTreeSet<_> = rules.iter().map(|(rule, _)| rule.statement).collect();
    let mutants: BTreeSet<_> = rules.iter().map(|(_, rule)| yaml::to_string(&rule.mutate_profile(profile))).collect();
    assert_eq!([statements.len(), mutants.len()], [rules.len(); 2]);
    assert!(!statements.contains("") && !mutants.contains(&yaml::to_string(profile)));
    assert_eq!(client.find_rule("root-home-a-s").unwrap().statement, "Skills load from `.a/s` in the home directory.");
}

#[test]
fn canonical_form_ignores_spelling() {
    let mut verbose = parse_profile(
        "roots: [{ level: home, paths: [s], order: outermost-first }, { level: ancestors, paths: [] }, \
         { level: home, paths: [t], without-repository: none }], recursion: groups, max-depth: 1, globs-key: as-paths",
    );
    verbose.canonicalize();
    assert_eq!(verbose, parse_profile("roots: [{ level: home, paths: [s, t] }]"));
}

#[test]
fn definition_overrides_a_generated_rule() {
    let text = format!("{HEADER}  {ONE_ROOT}\nrules: [{{ id: bom, basis: observed }}]\ndriver: {{ any: [thing] }}\n");
    let client = Client::from_definition_text("acme.yaml", &format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    let rule = client.find_rule("bom").unwrap();
    assert_eq!((rule.basis, rule.has_effect), (Basis::Observed, true));
    assert_eq!(client.find_rule("crlf").unwrap().basis, Basis::Documented);
}

#[test]
fn invalid_definition_reports_file_line_and_cause() {
    let valid = format!("{HEADER}  roots:\n    - level: home\n      paths: [.a/skills]\n");
    for (text, expected_line, expected_cause) in [
        (valid.replace("format: 1", "format: 2"), 1, "`format` is 2"),
        (valid.replace("id: acme", "id: Ac_me"), 2, "the id `Ac_me`"),
        (valid.replace("home", "house"), 7, "unknown variant `house`"),
        (valid.replace(".a/skills", "~/.a/skills"), 8, "the root `~/.a/skills`"),
        (format!("{valid}  recursive: true\n"), 9, "unknown field `recursive`"),
        (format!("{valid}  typed-prefix: ''\n"), 9, "`typed-prefix` is \"\""),
        (format!("{valid}    - {{ level: home, paths: [.a/skills] }}\n"), 9, "given twice"),
        (format!("{valid}  synced-roots: [.b/skills]\n"), 9, "no path `.b/skills`"),
        (format!("{valid}rules:\n  - id: bomb\n"), 10, "the rule `bomb`"),
        (format!("{valid}rules:\n  - id: bom\n  - id: bom\n"), 11, "two rules have the id `bom`"),
    ] {
        let message = ClientDefinition::parse("acme.yaml", &text).unwrap_err().to_string();
        let expected_prefix = format!("acme.yaml:{expected_line}: ");
        assert!(message.starts_with(&expected_prefix) && message.contains(expected_cause), "{message}");
    }
}
