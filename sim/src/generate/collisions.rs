//! Every combination in which six scopes of Claude Code hold a skill, a command or nothing under one name.

use super::Case;
use crate::Scenario;
use crate::scenario::Step;

pub const CLIENT: &str = "claude-code";

const SCOPES: [&str; 6] =
    ["/etc/claude-code/.claude", "~/.claude", ".claude", "/added/.claude", "web/.claude", "/plugin"];
/// An unreserved name, a bundled skill, the alias of that skill, and a built-in command.
const NAMES: [&str; 4] = ["deploy", "loop", "proactive", "usage"];

pub const COUNT: u64 = 3_u64.pow(SCOPES.len() as u32);

/// Returns the case in which each base-3 digit of `number` selects the contents of one scope.
pub fn create_case(number: u64) -> Option<Case> {
    let mut scenario =
        Scenario { title: format!("Collision {number}"), client: CLIENT.to_owned(), ..Scenario::default() };
    scenario.launch.add_dirs.push("/added".to_owned());
    scenario.launch.plugin_dirs.push("/plugin".to_owned());
    for (digit_index, scope) in (0..).zip(SCOPES) {
        for name in NAMES {
            match number / 3_u64.pow(digit_index) % 3 {
                1 => scenario.tree.insert(format!("{scope}/skills/{name}"), "skill".into()),
                2 => scenario.tree.insert(format!("{scope}/commands/{name}.md"), "command".into()),
                _ => {}
            }
        }
    }
    let create_type_step = |name: &str| Step { r#type: Some(format!("/{name}")), ..Step::default() };
    scenario.steps.extend([Step::default(), Step { read: Some("web/app.ts".to_owned()), ..Step::default() }]);
    scenario.steps.extend(NAMES.map(create_type_step));
    scenario.steps.push(Step { call: Some(NAMES[0].to_owned()), args: Some("now".to_owned()), ..Step::default() });
    (number < COUNT).then(|| Case::new(scenario))?
}
