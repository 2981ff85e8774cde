//! The parts of a Claude Code session that `profiles/claude-code.yaml` cannot express. `g` is the [`Generator`].

mod plugins;

use std::collections::BTreeSet;

use serde_json::json;
use skillsim_model::types::Platform;

use super::Generator;
use super::generator::{get_parent, join_path, to_absolute_path};
use super::skills::{Change, get_file_path};
use crate::scenario::{Command, Entry, Step};

pub(super) fn generate_session(g: &mut Generator) {
    add_outer_directories(g);
    plugins::add_plugins(g);
    g.add_skills();
    if g.sample_feature("symlinks", 35, 45) {
        add_symlink(g);
    }
    if g.sample_feature("long bodies", 4, 50) {
        // Together these bodies exceed the total that a compaction keeps.
        let text = "---\ndescription: {{about}}\n---\n{{body}} {{pad 22000}} {{end}}\n";
        g.add_entry(join_path(&g.cwd, ".claude/skills/long{1..6}/SKILL.md"), text);
        g.invocable_names = (1..=6).map(|number| format!("long{number}")).collect();
        let create_step = |name| Step { r#type: Some(format!("/{name}")), ..Step::default() };
        g.scenario.steps.extend(g.invocable_names.iter().map(create_step));
    }
    (0..g.sample_feature_count("subagents", 18, 4)).for_each(|_| add_subagent(g));
    if g.has_feature("budget", 18) {
        add_usage_counts(g);
    }
    g.apply_patches(&g.profile.after_skills);
    g.scenario.ignore_case = g.scenario.launch.platform != Platform::Linux && g.sample_bool(50);
    g.add_steps();
    for mut step in std::mem::take(&mut g.scenario.steps) {
        let changes_subagent = !step.change.0.is_empty() && g.sample_feature("subagents", 18, 25);
        step.change.0.extend(changes_subagent.then(|| create_subagent_file(g)));
        // `/reload-skills` leaves subagents to the file watcher, which would load them during an arbitrary later step.
        let needs_plugin_reload = changes_subagent && step.r#do == Some(Command::Reload);
        let is_interactive = g.scenario.launch.terminal || step.shell.is_some();
        if !is_interactive || !step.r#type.iter().chain(&step.call).any(|text| opens_dialog(text)) {
            g.scenario.steps.push(step);
        }
        g.scenario
            .steps
            .extend(needs_plugin_reload.then(|| Step { r#do: Some(Command::ReloadPlugins), ..Step::default() }));
    }
}

/// At a terminal, these built-in commands and any message with an invisible character open a dialog.
fn opens_dialog(message: &str) -> bool {
    message.contains('\u{200b}') || message.split(['/', ' ', ',']).any(|word| ["usage", "help", "cost"].contains(&word))
}

/// Adds the directories of `--add-dir`, and directories outside the project that steps can access or move to.
fn add_outer_directories(g: &mut Generator) {
    let mut directories = Vec::new();
    if g.has_feature("added directories", 35) {
        let inner_directory = join_path(&g.directories[0], &g.expand_text("apps/$(api|api|web)"));
        directories = g.sample_subset(&["/a/tools", "/b/tools", "/shared", &inner_directory].map(str::to_owned), 45);
        g.scenario.launch.add_dirs.clone_from(&directories);
    }
    if g.has_feature("outer directories", 25) || g.scenario.launch.terminal {
        directories.extend(g.sample_subset(&["/shared", "/shared/sub", "/b/tools"].map(str::to_owned), 50));
    }
    directories.iter().for_each(|directory| g.add_project_root(directory));
    g.directories.extend(directories);
}

/// Adds a symlink in place of a command, a directory of commands or a whole root.
fn add_symlink(g: &mut Generator) {
    let (root, name) = (g.sample_item(&g.roots), g.sample_item(&g.names));
    let Some(target) = g.sample_symlink_target(&root).as_deref().map(to_absolute_path) else { return };
    g.invocable_names.push(root.qualify_name(&name));
    match g.sample(0..3) {
        0 => g.add_symlink(root.join_sibling(&format!("commands/{name}.md")), &get_file_path(&target)),
        1 => g.add_symlink(root.join_sibling("commands/web"), &g.sample_item(&g.roots).join_sibling("commands")),
        _ => g.add_symlink(root.path, get_parent(&target)),
    }
}

fn add_subagent(g: &mut Generator) {
    let (path, entry) = create_subagent_file(g);
    if g.sample_bool(85) {
        return g.add_entry(path, entry);
    }
    let subagent = json!({ "description": "from a flag", "prompt": "help", "skills": ["$(name)", "$(name)"] });
    g.scenario.launch.agents = Some(g.expand_value(&json!({ "$(helper|scout)": subagent })));
}

fn create_subagent_file(g: &mut Generator) -> Change {
    let (root, name) = (g.sample_item(&g.roots), g.sample_item(&["helper", "scout"]));
    g.subagent_names.extend([name.to_owned(), root.qualify_name(name)]);
    let skills = g.expand_value(&json!({ "subset": ["$(name)", "$(name)", "$(name)"] }));
    let lines = [format!("name: {name}\n"), "description: {{about}}\n".to_owned(), format!("skills: {skills}\n")];
    let text = format!("---\n{}---\n{{{{body}}}}\n", g.sample_subset(&lines, 90).concat());
    (root.join_sibling(&g.expand_text(&format!("agents/$({name}|{name}|some|team/{name}).md"))), Entry::Text(text))
}

/// Records how often skills were used, which orders them within a budget.
fn add_usage_counts(g: &mut Generator) {
    // The counts are distinct, because the clock would break a tie.
    let format_usage = |(index, name): (usize, String)| {
        let (count, days) = (2 + 3 * index + g.sample_item(&[0, 17]), g.sample_item(&[1, 9, 20, 90]));
        format!("{}: {{\"usageCount\": {count}, \"lastUsedAt\": {{{{days-ago {days}}}}} }}", json!(name))
    };
    let usage: Vec<_> = BTreeSet::from_iter(g.sample_subset(&g.invocable_names, 30))
        .into_iter()
        .enumerate()
        .map(format_usage)
        .collect();
    if !usage.is_empty() {
        let file = join_path(g.config_directory.trim_end_matches("/.claude"), ".claude.json");
        g.add_entry(file, Entry::Text(format!("{{\"skillUsage\": {{{} }} }}", usage.join(", "))));
    }
}
