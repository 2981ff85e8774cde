//! Compares the model's parsers with the programs and libraries that they replace.

use std::process::Command;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use skillsim_model::AbsolutePath;
use skillsim_model::discovery::git;
use skillsim_model::parse::document;
use skillsim_sim::filesystem::{OsFs, TempFileSystem};
use skillsim_sim::generate::create_seeded_runner;
use skillsim_sim::{Plan, Scenario};

#[test]
fn yaml_fast_path_matches_the_library() {
    let pieces = [
        "name: ",
        "description: ",
        "a-b_c: ",
        "true",
        "True",
        "null",
        "word",
        "two words",
        "7",
        "1e3",
        "inf",
        " ",
        ":",
        ": ",
        " #",
        "#",
        "\n",
        "\r\n",
        "\r",
        "\t",
        "é",
        "\u{85}",
        "\u{2028}",
        "\u{7f}",
        "\u{100005}",
        "\u{100041}",
        "'",
        "\"",
        "[",
        "]",
        ",",
        "-",
        "~",
        "\nname: x\n",
    ];
    let texts = vec(select(pieces.to_vec()), 0..6).prop_map(|pieces| format!("key: a{}\n", pieces.concat()));
    let assert_agreement = |text: String| {
        prop_assert_eq!(document::parse_document(&text).ok(), document::parse_with_library(&text).ok());
        Ok(())
    };
    create_seeded_runner(5000).run(&texts, assert_agreement).unwrap();
}

const DIRECTORIES: [&str; 10] = ["a", "a/b", "a/b/c", "a/ab", "b", "b/a", "[a]", "a ", "-", "[a/b"];

fn run_git_check_ignore(repository: &str, home: &str) -> Vec<String> {
    let mut git = Command::new("git");
    git.env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap_or_default())
        .env("HOME", home)
        .env("GIT_CONFIG_NOSYSTEM", "1");
    let output = git
        .current_dir(repository)
        .args(["check-ignore", "--"])
        .args(DIRECTORIES)
        .output()
        .expect("these tests require `git` on PATH");
    // Exit code 1 means that no path is ignored.
    assert!(matches!(output.status.code(), Some(0 | 1)), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect()
}

fn create_git_user(home: &str) -> git::GitUser {
    git::GitUser::new(AbsolutePath::new(home), AbsolutePath::new("/nonexistent"), None)
}

/// Returns the ignored directories according to the model, and according to git.
fn list_ignored_directories(root: &str, nested: &str, global: &str) -> (Vec<String>, Vec<String>) {
    let mut scenario = Scenario { client: "claude-code".to_owned(), ..Scenario::default() };
    DIRECTORIES.iter().for_each(|directory| scenario.tree.insert(*directory, "folder".into()));
    for (file, text) in [(".gitignore", root), ("a/.gitignore", nested), ("~/ignore", global)] {
        scenario.tree.insert(file, format!("{text}\n").as_str().into());
    }
    scenario.tree.insert("~/.gitconfig", "[core]\n\texcludesFile = ~/ignore\n".into());
    let fixture = TempFileSystem::new().unwrap();
    fixture.apply_changes(&Plan::new(&scenario).unwrap().tree).unwrap();
    let (repository, home) = (fixture.context().to_host_path("/repo"), fixture.context().to_host_path("/home/user"));
    let is_ignored = |directory: &&str| {
        let repository = AbsolutePath::new(&repository);
        git::is_ignored(&OsFs, &create_git_user(&home), repository, &repository.join(directory))
    };
    (DIRECTORIES.into_iter().filter(is_ignored).map(str::to_owned).collect(), run_git_check_ignore(&repository, &home))
}

#[test]
fn negation_below_ignored_directory_has_no_effect_and_braces_are_literal() {
    assert_eq!(list_ignored_directories("/a/\n!a/b", "", "").0, ["a", "a/b", "a/b/c", "a/ab"]);
    assert_eq!(list_ignored_directories("{a,b}", "", "").0, [""; 0]);
    assert_eq!(list_ignored_directories("", "!b", "b").0, ["b", "b/a", "[a/b"]);
}

#[test]
fn ignore_files_match_git() {
    let names = select(vec![
        "a", "b", "c", "*", "**", "?", "a*", "[ab]", "[!a]", "[a-c]b", "\\[a]", "[a", "{a,b}", "#a", "a ", "A",
    ]);
    let line = (select(vec!["", "", "!", "/", "!/"]), vec(names, 1..3), select(vec!["", "", "/", "\r"]));
    let file = vec(line.prop_map(|(start, names, end)| format!("{start}{}{end}", names.join("/"))), 0..3)
        .prop_map(|lines| lines.join("\n"));
    let assert_agreement = |(root, nested, global): (String, String, String)| {
        let (actual, expected) = list_ignored_directories(&root, &nested, &global);
        prop_assert_eq!(actual, expected);
        Ok(())
    };
    create_seeded_runner(300).run(&(file.clone(), file.clone(), file), assert_agreement).unwrap();
}

#[test]
fn character_classes_escapes_and_trailing_spaces_match_git() {
    let lines = [
        "[a-c]",
        "[b-]",
        "[c-a]",
        "[!b]",
        "[^a]",
        "[a/b]",
        "a[/]b",
        "\\[a]/",
        "[\\]a]",
        "[a]/b",
        "\\a/[b]",
        "\\\\[a/b]",
        "\\[a/b",
        "a\\ ",
        "a\\  ",
        "ab\\",
        "[-b]",
    ];
    for line in lines {
        let (actual, expected) = list_ignored_directories(line, "", "");
        assert_eq!(actual, expected, "{line:?}");
    }
}

/// Asserts that `expected` are the ignored directories, by git and by the model, after the shell commands `setup`.
fn assert_ignored_after(setup: &str, expected: &[&str]) {
    let root = tempfile::tempdir().unwrap();
    let home = root.path().canonicalize().unwrap().to_str().unwrap().to_owned();
    let repository = AbsolutePath::new(&home).join("repo");
    DIRECTORIES.iter().for_each(|directory| std::fs::create_dir_all(repository.join(directory).as_str()).unwrap());
    let mut shell = Command::new("sh");
    shell.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default()).env("HOME", &home);
    shell.env("GIT_CONFIG_NOSYSTEM", "1").current_dir(repository.as_str()).args(["-ec", setup]);
    assert!(shell.output().unwrap().status.success(), "{setup}");
    let is_ignored =
        |directory: &&str| git::is_ignored(&OsFs, &create_git_user(&home), &repository, &repository.join(directory));
    assert_eq!(run_git_check_ignore(&repository, &home), expected, "git: {setup}");
    assert_eq!(Vec::from_iter(DIRECTORIES.into_iter().filter(is_ignored)), expected, "the model: {setup}");
}

#[test]
fn directory_with_a_tracked_file_is_not_ignored() {
    let add_files = "echo /a/ > .gitignore; touch a/a a/b/c/x a/b-; git add -N .gitignore; git add -f a/a a/b- a/b/c/x";
    for (options, version) in [("", 3), ("", 4), ("--object-format=sha256", 3)] {
        assert_ignored_after(
            &format!("git init {options}; {add_files}; git update-index --index-version {version}"),
            &["a/ab"],
        );
    }
}

#[test]
fn git_configuration_decides_what_is_ignored() {
    let include = r#"printf '[includeIf "gitdir:~/repo/"]\n path = work\n' > ~/.gitconfig"#;
    for (setup, expected) in [
        ("git config core.ignoreCase true; echo /B > .gitignore", &["b", "b/a"][..]),
        ("echo '/[[:punct:]]' > .gitignore; echo '[![:digit:][:upper:]]b' >> .gitignore", &["a/ab", "-"]),
        ("git config core.excludesFile 'my #list'; echo c > 'my #list'", &["a/b/c"]),
        (&format!("{include}; echo '[core] excludesfile = ~/list ; comment' > ~/work; echo c > ~/list"), &["a/b/c"]),
        ("git config --global other.excludesFile '~/list'; echo c > ~/list", &[]),
    ] {
        assert_ignored_after(&format!("git init; {setup}"), expected);
    }
}

#[test]
fn symlinked_gitignore_is_not_read() {
    assert_ignored_after("git init; echo c > list; ln -s list .gitignore", &[]);
}
