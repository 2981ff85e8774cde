use std::process::Command;

use crate::tree::{CommandOutput, SKILLSIM, Tree};

fn run_skillsim(arguments: &[&str]) -> CommandOutput {
    let mut command = Command::new(SKILLSIM);
    command.args(arguments);
    CommandOutput::from_command(command)
}

#[test]
fn each_command_has_example_and_completion() {
    let (help, script) = (run_skillsim(&["--help"]).stdout, run_skillsim(&["completions", "bash"]).stdout);
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(commands.contains(&"capture"), "{help}");
    for command in commands.into_iter().filter(|command| !["", "help"].contains(command)) {
        let help = run_skillsim(&[command, "--help"]).stdout;
        let examples = help.split_once("\nExample").unwrap_or_default().1;
        assert!(examples.contains(&format!("skillsim {command}")), "{help}");
        assert!(script.contains(&format!("skillsim,{command})")), "{command}");
    }
}

#[test]
fn no_color_overrides_clicolor_force() {
    let tree = Tree::new();
    let is_coloured = |variables: &[&str]| {
        let mut command = tree.build_command(Command::new(SKILLSIM), "list");
        command.envs(variables.iter().map(|name| (name, "1")));
        CommandOutput::from_command(command).stdout.contains('\x1b')
    };
    assert!(is_coloured(&["CLICOLOR_FORCE"]) && !is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]) && !is_coloured(&[]));
}
