//! Whether the working directory is trusted.

use super::discovery::LOC_TRUST;
use super::settings::{Exclusion, SETTINGS_SYNTAX, Settings};
use crate::parse::layers::list_entries;
use crate::parse::schema::is_one_of;
use crate::resolver::Context;
use crate::rules::{RuleTrace, rules};
use crate::types::SettingLocation;

const PAGE: &str = page!("cli/trusted-folders.md");

rules! {
    TRUST_VARIABLE = Documented("trust-variable", PAGE,
        "`GEMINI_CLI_TRUST_WORKSPACE`, if `true` or `false`, overrides every other decision on trust.");
    TRUST_DISABLED = Documented("trust-disabled", PAGE,
        "With `security.folderTrust.enabled: false` outside the workspace's settings, every directory is trusted.");
    TRUST_RECORDED = Documented("trust-recorded", PAGE,
        "Trust is recorded in `~/.gemini/trustedFolders.json`, or at `GEMINI_CLI_TRUSTED_FOLDERS_PATH`. An entry \
         covers its subdirectories, and the longest path decides.");
    TRUST_PARENT = Documented("trust-parent", PAGE,
        "A `TRUST_PARENT` entry in `trustedFolders.json` trusts the parent of its path.");
}

pub const TRUST_VARIABLE_NAME: &str = "GEMINI_CLI_TRUST_WORKSPACE";
pub const RESTRICTED_VARIABLE: &str = "GEMINI_RESTRICTED_MODE";
pub const TRUST_FILE_VARIABLE: &str = "GEMINI_CLI_TRUSTED_FOLDERS_PATH";

#[derive(Clone, Debug, Default)]
pub enum Trust {
    /// Nothing is recorded, so Gemini CLI asks the user.
    #[default]
    Assumed,
    Granted,
    Denied(Exclusion),
}

impl Settings {
    pub(super) fn resolve_trust(&mut self, context: Context) -> Trust {
        let (is_trusted, location, rules) = match self.find_trust_decision(context) {
            None => return Trust::Assumed,
            Some(decision) => decision,
        };
        self.rules += &rules;
        match is_trusted {
            true => Trust::Granted,
            false => Trust::Denied(Exclusion::new("the working directory is not trusted", rules + LOC_TRUST, location)),
        }
    }

    fn find_trust_decision(&mut self, context: Context) -> Option<(bool, Option<SettingLocation>, RuleTrace)> {
        let variables = [
            (RESTRICTED_VARIABLE, "true", false),
            (TRUST_VARIABLE_NAME, "false", false),
            (TRUST_VARIABLE_NAME, "true", true),
        ];
        for (name, value, is_trusted) in variables {
            if context.options.get_variable(name) == Some(value) && context.is_enabled(TRUST_VARIABLE) {
                return Some((is_trusted, Some(SettingLocation::Variable(name.into())), TRUST_VARIABLE.into()));
            }
        }
        if let Some((false, _, rules)) = self.find_boolean(context, &["security", "folderTrust", "enabled"])
            && context.is_enabled(TRUST_DISABLED)
        {
            return Some((true, None, rules + TRUST_DISABLED));
        }
        let recorded = self.find_recorded_decision(context);
        if context.options.untrusted { Some((false, None, RuleTrace::default())) } else { recorded }
    }

    fn find_recorded_decision(&mut self, context: Context) -> Option<(bool, Option<SettingLocation>, RuleTrace)> {
        let path = context.resolve_path_variable(TRUST_FILE_VARIABLE, TRUST_RECORDED);
        let path = path.unwrap_or_else(|| self.home.join(".gemini/trustedFolders.json"));
        let file = self.read_layer(context, &path, TRUST_RECORDED)?;
        let is_valid = |level| is_one_of(level, "TRUST_FOLDER TRUST_PARENT DO_NOT_TRUST");
        if let Some((key, _)) = list_entries(&file.value).find(|(_, level)| !is_valid(level)) {
            let expected = "`TRUST_FOLDER`, `TRUST_PARENT` or `DO_NOT_TRUST`";
            self.reject_session(context, file.source.join(&[key]), Some(expected), SETTINGS_SYNTAX);
        }
        let cwd = context.environment.start_directory();
        let matches = list_entries(&file.value).rev().filter_map(|(key, level)| {
            let parent_rule = context.filter_rule(TRUST_PARENT, level == "TRUST_PARENT");
            let path = cwd.resolve(key)?;
            let directory = path.parent().filter(|_| parent_rule.is_some()).unwrap_or(&path);
            let decision = (level != "DO_NOT_TRUST", Some(file.source.join(&[key])), TRUST_RECORDED + parent_rule);
            cwd.is_within(&context.fs.canonicalize(directory)?).then(|| (path.len(), decision))
        });
        matches.max_by_key(|(length, _)| *length).map(|(_, decision)| decision)
    }
}
