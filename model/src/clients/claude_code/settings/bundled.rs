//! The settings and variables that remove single bundled skills.

use super::Settings;
use crate::clients::claude_code::prelude::*;

rules! {
    BUNDLED_FEATURE_SWITCHES = Documented("bundled-feature-switches", page!("env-vars"),
        "`CLAUDE_CODE_DISABLE_CRON` removes `/loop`, and `DISABLE_DOCTOR_COMMAND` removes `/doctor`.");
    BUNDLED_WORKFLOWS = Observed("bundled-workflows", page!("settings-reference#disableworkflows"),
        "`disableWorkflows: true`, `enableWorkflows: false` or `CLAUDE_CODE_DISABLE_WORKFLOWS` removes the bundled \
         skills that use workflows.");
}

impl Settings {
    /// The rule by which a disabled feature removes the bundled skill `name`.
    pub fn find_bundled_skill_switch(&self, context: Context, name: &str) -> Option<RuleId> {
        let is_set = |variable| self.is_variable_true(context.options, variable);
        let has_value = |key, value: bool| self.get_value(key).is_some_and(|setting| setting.value == value);
        match name {
            "loop" => context.filter_rule(BUNDLED_FEATURE_SWITCHES, is_set("CLAUDE_CODE_DISABLE_CRON")),
            "doctor" => context.filter_rule(BUNDLED_FEATURE_SWITCHES, is_set("DISABLE_DOCTOR_COMMAND")),
            "deep-research" | "workflow-authoring" => context.filter_rule(
                BUNDLED_WORKFLOWS,
                has_value("disableWorkflows", true)
                    || has_value("enableWorkflows", false)
                    || is_set("CLAUDE_CODE_DISABLE_WORKFLOWS"),
            ),
            _ => None,
        }
    }
}
