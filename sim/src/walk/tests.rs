use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{PermissionsExt, symlink};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use rustix::fs::{Mode, OFlags};
use skillsim_model::discovery::git;
use tempfile::TempDir;

use super::portable::PortableBackend;
use super::*;
use crate::filesystem::MemoryFs;

const NAMES: &[&str] = &[".claude", ".agents"];
const LINKED_NAME: &str = ".claude";
static GIT_USER: std::sync::LazyLock<GitUser> = std::sync::LazyLock::new(|| {
    let absent_directory = AbsolutePath::new("/nonexistent");
    GitUser::new(absent_directory, absent_directory, None)
});

#[derive(Clone, Copy, Debug)]
enum EntryKind {
    Directory,
    File,
    Symlink(&'static str),
    Gitignore(&'static str),
}

fn create_temporary_root() -> (TempDir, AbsolutePathBuf) {
    let directory = TempDir::new().unwrap();
    let root = AbsolutePath::new(directory.path().canonicalize().unwrap().to_str().unwrap()).to_owned();
    (directory, root)
}

fn write_file(root: &str, file: &str, text: &str) {
    let file = Path::new(root).join(file);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
}

fn walk_all(root: &AbsolutePath) -> WalkResult {
    walk(WalkOptions { root, names: NAMES, linked_names: &[LINKED_NAME, SKILL_FILE], ignored: IgnorePolicy::Enter })
}

/// The reference walk: it lists every directory by its full path, and reads git's rules again for each.
fn walk_naively(root: &str, ignored: IgnorePolicy) -> WalkResult {
    let (mut all, mut pending) = (WalkResult::default(), vec![(PathBuf::from(root), false)]);
    let text = |path: &Path| AbsolutePath::new(&path.to_string_lossy()).to_owned();
    while let Some((dir, is_inner)) = pending.pop() {
        let Ok(entries) = fs::read_dir(&dir) else {
            all.unreadable.push(text(&dir));
            continue;
        };
        let entries: Vec<_> = entries.map(Result::unwrap).collect();
        let is_subdirectory = |entry: &fs::DirEntry| entry.file_name() != ".git" && entry.file_type().unwrap().is_dir();
        let (is_utf8, mut is_match) = (dir.to_str().is_some(), false);
        for entry in &entries {
            let (name, path) = (entry.file_name(), entry.path());
            let is_target_name = NAMES.iter().any(|target_names| name == *target_names);
            is_match |= name == LINKED_NAME || is_target_name && entries.iter().any(is_subdirectory);
            match (name == "SKILL.md", is_utf8, is_inner) {
                (false, ..) => {}
                (true, false, _) => all.not_utf8.push(text(&path)),
                (true, true, true) => all.inner_skill_files.push(text(&path)),
                (true, true, false) => all.skill_files.push(text(&path)),
            }
            if !is_subdirectory(entry) {
                continue;
            }
            let is_ignored = |user| git::is_ignored(&OsFs, user, &text(&dir), &text(&path));
            match ignored {
                IgnorePolicy::LeaveOut(user) if !is_inner && !is_target_name && is_ignored(user) => {
                    all.ignored.push(text(&path))
                }
                _ => pending.push((path, is_inner || is_target_name)),
            }
        }
        if is_utf8 { &mut all.matching_directories } else { &mut all.not_utf8 }.extend(is_match.then(|| text(&dir)));
    }
    all.sort_paths();
    all
}

fn entries_strategy(extra_name: &'static [u8]) -> impl Strategy<Value = Vec<(Vec<&'static [u8]>, EntryKind)>> {
    let names: Vec<&[u8]> =
        vec![b"a", b"a", b"b", b"b", b".claude", b".agents", b"SKILL.md", b"skill.md", b".git", extra_name];
    let kind = prop_oneof![
        Just(EntryKind::Directory),
        Just(EntryKind::File),
        select(vec![".", "..", "../a", "missing"]).prop_map(EntryKind::Symlink),
        select(vec!["a\n", "/b\n", "*\n!a\n", "!b\n", "a/b\n", ".*\n"]).prop_map(EntryKind::Gitignore),
    ];
    prop::collection::vec((prop::collection::vec(select(names), 1..5), kind), 0..24)
}

/// Skips an entry that conflicts with an earlier one.
fn create_entries(root: &str, entries: &[(Vec<&[u8]>, EntryKind)]) {
    for (names, kind) in entries {
        let path = names.iter().fold(PathBuf::from(root), |path, name| path.join(OsStr::from_bytes(name)));
        if path.ancestors().any(Path::is_symlink) {
            continue;
        }
        let _ = fs::create_dir_all(path.parent().unwrap()).and_then(|()| match kind {
            EntryKind::Directory => fs::create_dir(&path),
            EntryKind::File => fs::write(&path, ""),
            EntryKind::Symlink(target) => symlink(target, &path),
            EntryKind::Gitignore(text) => fs::write(path.with_file_name(".gitignore"), text),
        });
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 200, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn walk_equals_naive_walk(entries in entries_strategy(b"\xFF")) {
        let (_directory, root) = create_temporary_root();
        create_entries(&root, &entries);
        let options = WalkOptions { root: &root, names: NAMES, linked_names: &[LINKED_NAME, SKILL_FILE], ignored: IgnorePolicy::Enter };
        let expected = walk_naively(&root, IgnorePolicy::Enter);
        prop_assert_eq!(&walk(options), &expected);
        prop_assert_eq!(&walk_with::<PortableBackend>(options), &expected);
    }

    #[test]
    fn walk_skips_directories_that_the_model_ignores(entries in entries_strategy(b"c")) {
        let (_directory, root) = create_temporary_root();
        write_file(&root, ".git/info/exclude", "c\n");
        create_entries(&root, &entries);
        let ignored = IgnorePolicy::LeaveOut(&GIT_USER);
        let options = WalkOptions { root: &root, names: NAMES, linked_names: &[LINKED_NAME, SKILL_FILE], ignored };
        let expected = walk_naively(&root, ignored);
        prop_assert_eq!(&walk(options), &expected);
        prop_assert_eq!(&walk_with::<PortableBackend>(options), &expected);
    }
}

#[test]
fn leaf_directory_with_symlink_or_skill_file_is_found() {
    let (_directory, root) = create_temporary_root();
    write_file(&root, "loose/SKILL.md", "");
    write_file(&root, "linked/readme", "");
    symlink("nowhere", format!("{root}/linked/.claude")).unwrap();
    let actual = walk_all(&root);
    assert_eq!(actual.matching_directories, [root.join("linked")]);
    assert_eq!(actual.skill_files, [root.join("loose/SKILL.md")]);
}

#[test]
fn ignore_files_above_the_root_apply() {
    let (_directory, repository) = create_temporary_root();
    write_file(&repository, ".git/HEAD", "");
    write_file(&repository, ".gitignore", "node_modules\n.claude\n");
    write_file(&repository, "web/node_modules/x/SKILL.md", "");
    write_file(&repository, "web/.claude/skills/y/SKILL.md", "");
    let root = repository.join("web");
    let actual = walk(WalkOptions {
        root: &root,
        names: NAMES,
        linked_names: &[LINKED_NAME, SKILL_FILE],
        ignored: IgnorePolicy::LeaveOut(&GIT_USER),
    });
    let expected = WalkResult {
        matching_directories: vec![root.clone()],
        inner_skill_files: vec![root.join(".claude/skills/y/SKILL.md")],
        ignored: vec![root.join("node_modules")],
        ..WalkResult::default()
    };
    assert_eq!(actual, expected);
}

#[test]
fn unreadable_directories_match_naive_walk() {
    let (_directory, root) = create_temporary_root();
    let modes = [0o000, 0o100, 0o400];
    let set = |name: u32, mode| fs::set_permissions(format!("{root}/{name}"), PermissionsExt::from_mode(mode)).unwrap();
    for mode in modes {
        write_file(&root, &format!("{mode}/file"), "");
        set(mode, mode);
    }
    let (fast, naive) = (walk_all(&root), walk_naively(&root, IgnorePolicy::Enter));
    modes.into_iter().for_each(|name| set(name, 0o700));
    assert_eq!(fast, naive);
    let absent_directory = root.join("absent");
    assert_eq!(walk_all(&absent_directory).unreadable, [absent_directory]);
}

#[test]
fn tree_deeper_than_path_max_is_walked() {
    let (_directory, root) = create_temporary_root();
    let (name, depth) = ("a-long-name-of-a-subdir", 400);
    let mut handle = NativeBackend::open_root(&root, &[]).unwrap().1;
    for name in std::iter::repeat_n(name, depth).chain([".claude"]) {
        rustix::fs::mkdirat(&handle, name, Mode::RWXU).unwrap();
        handle = rustix::fs::openat(&handle, name, OFlags::DIRECTORY, Mode::empty()).unwrap();
    }
    assert_eq!(walk_all(&root).matching_directories, [root.join(&vec![name; depth].join("/"))]);
}

#[test]
fn directory_deleted_during_walk_is_skipped() {
    let (_directory, root) = create_temporary_root();
    write_file(&root, "now-a-file", "");
    symlink(".", format!("{root}/now-a-link")).unwrap();
    write_file(&root, "SKILL.md", "");
    let options = WalkOptions {
        root: &root,
        names: NAMES,
        linked_names: &[LINKED_NAME, SKILL_FILE],
        ignored: IgnorePolicy::Enter,
    };
    let (backend, root_handle) = NativeBackend::open_root(&root, &[]).unwrap();
    let (walker, root_handle) = (Walker::new(options, backend), Arc::new(root_handle));
    for name in ["gone", "now-a-file", "now-a-link"] {
        let (base_handle, path) = (root_handle.clone(), root.join(name));
        let pending = PendingDirectory {
            base_handle,
            relative_path: name.into(),
            path,
            depth: 1,
            is_utf8: true,
            is_inner: false,
            ignores: None,
            matches_ignore_rule: false,
        };
        rayon::scope(|scope| walker.visit_directory(scope, pending));
    }
    assert_eq!(walker.result.into_inner().unwrap(), WalkResult::default());
}

#[test]
fn name_in_another_case_matches_only_on_a_case_insensitive_filesystem() {
    let is_alias = |ignores_case, names: &[&str]| {
        let mut filesystem = MemoryFs::new(ignores_case);
        names.iter().for_each(|name| filesystem.write_file(&AbsolutePath::new("/a").join(name), *b""));
        is_case_alias(&filesystem, AbsolutePath::new("/a"), "SKILL.md")
    };
    assert!(is_alias(true, &["skill.md"]));
    assert!(!is_alias(false, &["skill.md"]));
    assert!(!is_alias(false, &["skill.md", "SKILL.md"]));
}
