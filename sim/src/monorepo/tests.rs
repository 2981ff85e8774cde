use std::collections::BTreeMap;

use skillsim_model::fs::{FileSystem, FileType};
use skillsim_model::{BehaviorMode, Event, LaunchOptions, Session, SessionEnvironment};

use super::*;
use crate::filesystem::OsFs;

fn create_model() -> ClientModel {
    ClientModel::new("claude-code".parse().unwrap(), BehaviorMode::Actual)
}

fn create_config(shape: Shape, size: usize, seed: u64) -> MonorepoConfig {
    MonorepoConfig::new(shape, size, seed, &create_model()).unwrap()
}

/// Returns every entry outside `.git`, with its type and the bytes of its file or of the skill that it points to.
fn list_entries(fs: &dyn FileSystem, root: &str) -> BTreeMap<String, (FileType, Vec<u8>)> {
    let (mut entries, mut pending) = (BTreeMap::new(), vec![AbsolutePath::new(root).to_owned()]);
    while let Some(dir) = pending.pop() {
        for entry in fs.list_directory(&dir).unwrap().into_iter().filter(|entry| entry.name != ".git") {
            let path = dir.join(&entry.name);
            let file = if entry.file_type == FileType::Symlink { path.join("SKILL.md") } else { path.clone() };
            let bytes = fs.read_file(&file, usize::MAX).map(|read| read.bytes).unwrap_or_default();
            entries.insert(path.as_str()[root.len()..].to_owned(), (entry.file_type, bytes));
            pending.extend((entry.file_type == FileType::Directory).then_some(path));
        }
    }
    entries
}

fn list_generated_entries(config: MonorepoConfig) -> BTreeMap<String, (FileType, Vec<u8>)> {
    list_entries(&config.in_memory().0, REPOSITORY)
}

#[test]
fn each_shape_is_the_same_in_memory_and_on_disk() {
    for shape in Shape::ALL {
        let (config, directory) = (create_config(shape, shape.usual_sizes()[0], 1), tempfile::tempdir().unwrap());
        config.write(directory.path()).unwrap();
        assert!(list_entries(&OsFs, directory.path().to_str().unwrap()) == list_generated_entries(config), "{shape:?}");
        assert_eq!(config.write(directory.path()).unwrap_err().kind(), io::ErrorKind::DirectoryNotEmpty);
    }
}

#[test]
fn tree_has_requested_size() {
    for (shape, size) in Shape::ALL.into_iter().flat_map(|shape| [10, 11, 77, 1234].map(|size| (shape, size))) {
        let (memory, contents) = create_config(shape, size, 2).in_memory();
        let entries = list_entries(&memory, REPOSITORY);
        let count = |kind| entries.values().filter(|entry| entry.0 == kind).count();
        let skills =
            entries.iter().filter(|(path, (_, bytes))| path.ends_with("/SKILL.md") && bytes.len() == 4096).count();
        assert_eq!(if shape.get_size_unit() == "files" { count(FileType::File) } else { skills }, size, "{shape:?}");
        let counted = (count(FileType::File), count(FileType::Directory), skills);
        assert_eq!(
            (contents.file_count, contents.directory_count, contents.skills.len()),
            counted,
            "{shape:?} of {size}"
        );
    }
    let (_, contents) = create_config(Shape::Packages, 5_000, 2).in_memory();
    assert_eq!((contents.directory_count, contents.skills.len()), (600, 20));
}

#[test]
fn seed_determines_tree() {
    let tree = |seed| list_generated_entries(create_config(Shape::Packages, 1_000, seed));
    assert!(tree(1) == tree(1));
    assert!(tree(1) != tree(2));
}

#[test]
fn root_skills_do_not_depend_on_file_count() {
    let in_root = |size| {
        let mut entries =
            list_generated_entries(create_config(Shape::Packages, size, 3).with_skill_count(100).unwrap());
        entries.retain(|path, _| path.starts_with("/.claude/") && path.ends_with("SKILL.md"));
        entries
    };
    assert_eq!(in_root(200).len(), 5);
    assert!(in_root(200) == in_root(3_000));
}

#[test]
fn every_skill_parses_and_file_access_loads_pending_skills() {
    use Shape::*;
    let model = create_model();
    for (shape, count_at_startup, count_after_access) in
        [(Packages, 1, 2), (Deep, 1, 2), (Ignored, 1, 2), (Flat, 100, 100), (Links, 90, 95), (Paths, 0, 1)]
    {
        let (memory, contents) = create_config(shape, 100, 4).in_memory();
        let environment =
            SessionEnvironment { cwd: REPOSITORY.into(), home: HOME.into(), system_root: "/".into(), now: 0 };
        let mut session = Session::start(&model, &memory, environment, LaunchOptions::default());
        let count_valid_skills = |session: &Session| {
            let skills = session.list_skills().into_iter().map(|entry| &entry.definition);
            skills
                .filter(|skill| {
                    skill.bundled.is_none() && skill.frontmatter.has_description && skill.frontmatter.issue.is_none()
                })
                .count()
        };
        assert_eq!(count_valid_skills(&session), count_at_startup, "{shape:?}");
        session.handle_event(&memory, &Event::Read { path: contents.touch });
        assert_eq!(count_valid_skills(&session), count_after_access, "{shape:?}");
    }
}

#[test]
fn sizes_out_of_range_are_rejected() {
    let is_rejected = |shape, size| MonorepoConfig::new(shape, size, 0, &create_model()).is_err();
    assert!(is_rejected(Shape::Packages, 9) && is_rejected(Shape::Packages, 1_000_001));
    assert!(is_rejected(Shape::Flat, 100_001) && !is_rejected(Shape::Packages, 1_000_000));
    assert!(create_config(Shape::Packages, 100, 0).with_skill_count(51).is_err());
    assert!(create_config(Shape::Flat, 100, 0).with_skill_count(5).is_err());
}
