//! Inputs that must not hang a command, crash it, or hide the other skills.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use skillsim_diagnostics::analysis::RepositoryAnalysis;
use skillsim_diagnostics::layout::list_client_directory_names;
use skillsim_model::{BehaviorMode, ClientModel, LaunchOptions, SessionEnvironment};
use skillsim_sim::filesystem::OsFs;
use skillsim_sim::layout::scan_layout;
use skillsim_sim::walk::IgnorePolicy;

use crate::tree::{CommandOutput, SKILLSIM, Tree};

const COMMANDS: [&str; 5] = [
    "list --client all --touch src/x",
    "explain good --client all --verbose",
    "scan --client all --upload claude --inventory",
    "capture",
    "list",
];

/// A tree with the valid skill `good`, in a directory that every client reads.
fn create_tree() -> Tree {
    let tree = Tree::new();
    tree.write_skill(".agents/skills/good").create_symlink(".claude/skills", "../.agents/skills");
    tree
}

/// `program` with 2 GiB of address space, where the system can set that.
fn limit_address_space(program: impl AsRef<OsStr>) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "ulimit -v 2097152 2>/dev/null; exec \"$@\"", "sh"]).arg(program);
    shell
}

/// Each of `COMMANDS` finishes and reports the skill `good`.
#[track_caller]
fn assert_commands_report_valid_skill(tree: &Tree) {
    for arguments in COMMANDS {
        let output = CommandOutput::from_command(tree.build_command(limit_address_space(SKILLSIM), arguments));
        // A capture is refused if the skill `brief` appears or disappears between its two passes.
        let is_refused_capture = output.stderr.trim_end().ends_with("once private text is masked: brief");
        assert!(
            is_refused_capture || output.exit_code < 2 && output.stdout.contains("good"),
            "{arguments}: {}{}",
            output.stdout,
            output.stderr
        );
        assert!(!output.stdout.contains(['\x1b', '\x07', '\u{9b}']), "{arguments}: {:?}", output.stdout);
    }
    tree.run("explain good --client all").assert_output(0, &[]);
}

#[test]
fn symlink_loops_terminate() {
    let tree = create_tree();
    tree.create_symlink(".agents/skills/ping", "pong")
        .create_symlink(".agents/skills/pong", "ping")
        .create_symlink(".agents/skills/up", "..");
    tree.create_symlink(".agents/skills/good/again", "..")
        .create_symlink(".claude/commands/loop", ".")
        .create_symlink("src/top", "..");
    assert_commands_report_valid_skill(&tree);
    tree.run("explain ping").assert_output(1, &["target does not exist"]);
}

#[test]
fn symlinks_into_exponential_tree_terminate() {
    let tree = create_tree();
    // Each level is reached twice from the one above, which makes 2^30 paths.
    for level in 0..30 {
        for name in ["left", "right"] {
            tree.create_symlink(&format!("../huge/{level}/{name}"), format!("../{}", level + 1));
        }
    }
    for link in [".agents/skills/big", ".agents/skills/good/references", ".claude/commands/big"] {
        tree.create_symlink(link, tree.root.join("huge/0"));
    }
    assert_commands_report_valid_skill(&tree);
}

#[test]
fn pipe_or_device_as_skill_file_is_skipped() {
    let tree = create_tree();
    for pipe in [".agents/skills/pipe/SKILL.md", ".claude/settings.json", ".gitignore"] {
        assert!(Command::new("mkfifo").arg(tree.create_parents(pipe)).status().unwrap().success());
    }
    assert_commands_report_valid_skill(tree.create_symlink(".agents/skills/device/SKILL.md", "/dev/zero"));
    for name in ["pipe", "device"] {
        tree.run(&format!("explain {name}")).assert_output(1, &["not a regular file"]);
    }
}

#[test]
fn multi_gigabyte_file_is_not_analysed() {
    let tree = create_tree();
    for file in [".agents/skills/huge/SKILL.md", ".claude/settings.json"] {
        tree.write_file(file, "---\nname: huge\n");
        std::fs::File::options().write(true).open(tree.resolve_path(file)).unwrap().set_len(8 << 30).unwrap();
    }
    assert_commands_report_valid_skill(&tree);
    tree.run("explain huge --client codex").assert_output(1, &["was not analysed", "limit of 16 MiB"]);
    tree.run("list").assert_output(0, &["Not analysed .claude/settings.json"]);
}

#[test]
fn unreadable_directories_are_reported() {
    const NOBODY: u32 = 65534;
    let tree = create_tree();
    tree.write_skill(".agents/skills/shut").write_skill("closed/.claude/skills/b");
    let set_mode =
        |path: &str, mode| std::fs::set_permissions(tree.resolve_path(path), PermissionsExt::from_mode(mode)).unwrap();
    set_mode("..", 0o755);
    // The superuser reads everything, so it runs the commands as someone else, from where that user can.
    let program = tree.root.join("skillsim");
    std::fs::hard_link(SKILLSIM, &program).unwrap_or_else(|_| std::os::unix::fs::symlink(SKILLSIM, &program).unwrap());
    let run = |arguments: &str| {
        let mut command = limit_address_space(&program);
        if rustix::process::geteuid().is_root() {
            command.uid(NOBODY);
        }
        CommandOutput::from_command(tree.build_command(command, arguments))
    };
    [".agents/skills/shut", "closed"].iter().for_each(|directory| set_mode(directory, 0o000));
    let (all, scan) = (COMMANDS.map(run), run("scan"));
    [".agents/skills/shut", "closed"].iter().for_each(|directory| set_mode(directory, 0o755));
    assert!(all.iter().all(|output| output.exit_code < 2 && output.stdout.contains("good")));
    scan.assert_output(1, &["it cannot be read", "closed", "skills/shut"]);
}

/// Other systems refuse to make such a name.
#[cfg(target_os = "linux")]
#[test]
fn non_utf8_paths_are_not_analysed() {
    let tree = create_tree();
    for file in [&b".agents/skills/caf\xe9/SKILL.md"[..], b"caf\xe9/.claude/skills/a/SKILL.md"] {
        tree.write_file(OsStr::from_bytes(file), "---\nname: a\ndescription: A\n---\n");
    }
    assert_commands_report_valid_skill(&tree);
    tree.run("list").assert_output(0, &["Not analysed .claude/skills/caf\u{fffd}", "not UTF-8"]);
}

#[test]
fn files_deleted_after_walk_are_ignored() {
    let tree = create_tree();
    tree.write_skill("x/.claude/skills/a").write_skill(".agents/skills/b").write_skill("y/.claude/skills/c");
    let [cwd, home] = ["repo", "home"].map(|directory| tree.root.join(directory).display().to_string());
    let environment = SessionEnvironment { cwd, system_root: home.clone(), home, now: 0 };
    let model = ClientModel::new("claude-code".parse().unwrap(), BehaviorMode::Actual);
    let layout =
        scan_layout(environment.start_directory(), &list_client_directory_names(), &[model], IgnorePolicy::Enter);
    std::fs::remove_dir_all(tree.resolve_path("x")).unwrap();
    std::fs::remove_file(tree.resolve_path(".agents/skills/b/SKILL.md")).unwrap();
    let analysis = RepositoryAnalysis::new(&model, &OsFs, &layout, &environment, &LaunchOptions::default());
    let loaded = analysis.files.iter().filter(|file| file.definition().is_some()).map(|file| file.name());
    assert_eq!(loaded.collect::<Vec<_>>(), ["good", "c"]);
}

#[test]
fn concurrent_file_changes_are_tolerated() {
    let tree = create_tree();
    std::thread::scope(|scope| {
        let commands = scope.spawn(|| assert_commands_report_valid_skill(&tree));
        while !commands.is_finished() {
            for directory in [".agents/skills/brief", "src/.claude/skills/brief"] {
                std::fs::remove_dir_all(tree.write_skill(directory).resolve_path(directory)).unwrap();
            }
        }
    });
}

#[test]
fn yaml_bombs_are_not_analysed() {
    let tree = create_tree();
    let level = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9));
    tree.write_skill_with(".agents/skills/aliases", &format!("a0: &a0 x\n{}", (1..30).map(level).collect::<String>()));
    tree.write_skill_with(".agents/skills/brackets", &format!("a: {}", "[".repeat(100_000)));
    tree.write_skill_with(".agents/skills/dashes", &format!("a:\n{}x", "- ".repeat(50_000)));
    assert_commands_report_valid_skill(&tree);
    for name in ["aliases", "brackets", "dashes"] {
        tree.run(&format!("explain {name} --client claude-code@2.1.200")).assert_output(1, &["was not analysed"]);
    }
}

#[test]
fn pathological_globs_terminate() {
    let tree = create_tree();
    let (braces, stars) = ("{a,b}".repeat(60), format!("{}{}b", "**/".repeat(50), "*a".repeat(50)));
    tree.write_skill_with(".agents/skills/glob", &format!("description: G\npaths: [\"{braces}\", \"{stars}\"]"));
    assert_commands_report_valid_skill(tree.write_file(".gitignore", &stars));
    tree.run(&format!("explain glob --touch {}{}", "a/".repeat(60), "a".repeat(200)))
        .assert_output(1, &["waits until"]);
}

#[test]
fn terminal_control_sequences_are_escaped() {
    let tree = create_tree();
    tree.write_skill_with(".agents/skills/loud", "description: \"\\e]0;title\\a \\e[2J \\x9b1m\"");
    tree.write_skill_with(".agents/skills/\x1b[31mred", "description: a: \x1b[2J");
    assert_commands_report_valid_skill(&tree);
    assert!(!tree.run("explain loud --client copilot").assert_output(0, &["\\u{1b}[2J"]).stdout.contains('\x1b'));
}

#[test]
fn closed_stdout_is_not_an_error() {
    let tree = create_tree();
    for arguments in ["list", "list --format json", "explain good", "scan", "scan --format sarif", "capture"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = tree.build_command(limit_address_space(SKILLSIM), arguments);
        command.stdout(Stdio::from(writer));
        let output = CommandOutput::from_command(command);
        assert_eq!((output.exit_code, &*output.stderr), (0, ""), "{arguments}");
    }
}

#[test]
fn settings_accept_byte_order_mark_and_crlf() {
    let (tree, settings) = (create_tree(), "\u{feff}{\r\n\"skillOverrides\": {\"good\": \"off\"}\r\n}\r\n");
    tree.write_file("given.json", settings)
        .run("explain good --settings given.json")
        .assert_output(1, &["Settings disable it"]);
    tree.write_file(".claude/settings.json", settings).run("explain good").assert_output(1, &["Settings disable it"]);
}
