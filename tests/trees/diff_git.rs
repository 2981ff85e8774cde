//! `diff`: what it reads from a working tree and from git's object store.

use crate::tree::Tree;

const DEPLOY: &str = ".claude/skills/deploy";
const REMOVAL: &str = "removed deploy . .claude/skills/deploy/SKILL.md";

#[test]
fn ignored_files_and_other_checkouts_are_not_changes() {
    let tree = Tree::new_repository();
    tree.write_file("~/.config/git/ignore", "settings.local.json\n").write_file(".gitignore", "node_modules\nforced\n");
    tree.write_skill(DEPLOY).write_skill("forced/.claude/skills/kept").run_git("add --force forced").commit_all();
    tree.write_file(".claude/settings.local.json", r#"{"skillOverrides":{"deploy":"off"}}"#);
    tree.write_skill("node_modules/a/.claude/skills/other").write_skill("forced/.claude/skills/ignored");
    tree.run_git("worktree add .claude/worktrees/task").write_skill(".claude/worktrees/task/.claude/skills/new");
    assert_eq!(tree.list_changes("--base HEAD"), [""; 0]);
    tree.remove_path("forced/.claude/skills/kept");
    assert_eq!(tree.list_changes("--base HEAD"), ["removed kept forced forced/.claude/skills/kept/SKILL.md"]);
}

#[test]
fn removed_package_is_found_in_every_state_of_the_index() {
    let tree = Tree::new_repository();
    tree.write_skill("apps/web/.claude/skills/a").write_skill("apps/api/.claude/skills/b").commit_all();
    let expected = ["removed a apps/web apps/web/.claude/skills/a/SKILL.md"];
    tree.remove_path("apps/web");
    assert_eq!(tree.list_changes("--base HEAD"), expected, "unstaged");
    assert_eq!(tree.run_git("add --all").list_changes("--base HEAD"), expected, "staged");
    assert_eq!(tree.commit_all().list_changes("--base HEAD~1"), expected, "committed");
    assert_eq!(tree.remove_path(".git/index").list_changes("--base HEAD~1 --head HEAD"), expected, "no index");
}

#[test]
fn new_settings_file_in_a_directory_without_subdirectories_is_found() {
    let tree = Tree::new_repository();
    tree.write_skill(DEPLOY).write_file("docs/index.md", "").commit_all();
    tree.write_file("docs/opencode.json", r#"{"permission":{"skill":{"deploy":"deny"}}}"#);
    tree.run("diff --base HEAD --client opencode").assert_output(1, &["deploy", "docs/opencode.json"]);
}

#[test]
fn linked_worktree_is_compared_without_its_main_checkout() {
    let tree = Tree::new_repository();
    tree.write_skill(DEPLOY).commit_all().run_git("worktree add ../task").remove_path("../task/.claude");
    assert_eq!(tree.list_changes("../task --base main"), [REMOVAL]);
}

#[test]
fn sparse_checkout_and_text_symlinks_are_not_changes() {
    let tree = Tree::new_repository();
    tree.write_skill("shared/deploy")
        .create_symlink(".claude/skills", "../shared")
        .write_skill("apps/web/.claude/skills/a")
        .commit_all();
    for index_flag in ["--no-sparse-index", "--sparse-index"] {
        tree.run_git(&format!("sparse-checkout set {index_flag} .claude"));
        assert!(!tree.resolve_path("shared").exists());
        assert_eq!(tree.list_changes("--base HEAD"), [""; 0], "{index_flag}");
    }
    tree.run_git("sparse-checkout disable").run_git("config core.symlinks false");
    tree.remove_path(".claude/skills").run_git("checkout .claude/skills");
    assert!(tree.resolve_path(".claude/skills").is_file());
    assert_eq!(tree.list_changes("--base HEAD"), [""; 0]);
}

#[test]
fn missing_revisions_and_objects_are_errors() {
    Tree::new().remove_path(".git").run("diff --base HEAD").assert_output(2, &["is not in a git repository"]);
    let tree = Tree::new_repository();
    tree.write_skill(DEPLOY)
        .commit_all()
        .remove_path(DEPLOY)
        .commit_all()
        .run_git("config uploadpack.allowFilter true");
    tree.run("diff --base nonesuch").assert_output(2, &["`nonesuch` is not a revision"]);
    let url = format!("file://{}", tree.resolve_path("").display());
    tree.run_git(&format!("clone --depth 1 {url} ../shallow"))
        .run_git(&format!("clone --filter=blob:none {url} ../partial"));
    tree.run("diff ../shallow --base HEAD~1").assert_output(2, &["shallow clone", "fetch-depth: 0"]);
    tree.run("diff ../partial --base HEAD~1").assert_output(2, &["deploy/SKILL.md", "partial clone"]);
}

#[test]
fn submodule_is_read_at_the_recorded_commit() {
    let (tree, library) = (Tree::new_repository(), Tree::new_repository());
    library.write_skill("deploy").write_skill("lint").commit_all();
    tree.run_git(&format!("submodule add {} .claude/skills", library.resolve_path("").display())).commit_all();
    assert_eq!(tree.list_changes("--base HEAD"), [""; 0]);
    tree.remove_path(DEPLOY).run_git("-C .claude/skills commit --all --message change").assert_changes(&[REMOVAL]);
    tree.run_git("clone . ../clone")
        .run("diff ../clone --base HEAD")
        .assert_output(0, &["No skill changes"])
        .assert_output_lacks(&["submodule"]);
    for head_flag in ["", " --head HEAD"] {
        tree.run(&format!("diff ../clone --base HEAD~1{head_flag}"))
            .assert_output(0, &["submodule `.claude/skills` changed"]);
    }
}

#[test]
fn symlink_loops_and_outside_targets_are_resolved() {
    let tree = Tree::new_repository();
    tree.write_skill("../outside/deploy").create_symlink(DEPLOY, "../../../outside/deploy");
    tree.create_symlink(".claude/skills/loop", "loop").create_symlink(".claude/skills/up", "../..").commit_all();
    tree.remove_path(DEPLOY).assert_changes(&["removed deploy . .claude/skills/deploy"]);
}
