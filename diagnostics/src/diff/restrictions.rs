//! Changes to what restricts a skill: who may invoke it, when it is active, and which tools it grants.

use skillsim_model::fs::FileType;
use skillsim_model::fs::glob::match_wildcard;
use skillsim_model::types::SkillDefinition;
use skillsim_model::{AbsolutePathBuf, FileSystem};

use super::{ChangeKind, Finding, MODEL_FLAG, SkillState};

pub(super) fn compare_restrictions(old: &SkillState, new: &SkillState, head_fs: &dyn FileSystem) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut add_finding = |kind, message: &str, key| findings.push((kind, message.to_owned(), key));
    match (old.is_model_invocable, new.is_model_invocable) {
        (false, true) => add_finding(ChangeKind::GuardLost, "the LLM may now invoke it unasked", MODEL_FLAG),
        (true, false) => add_finding(ChangeKind::Disabled, "the LLM may no longer invoke it", MODEL_FLAG),
        _ => {}
    }
    match (old.is_pending, new.is_pending) {
        (false, true) => {
            add_finding(ChangeKind::Conditional, "it now waits for a file that matches its `paths`", "paths")
        }
        (true, false) => add_finding(ChangeKind::Enabled, "it no longer waits for its `paths`", "paths"),
        _ => {}
    }
    let (old_definition, new_definition) = (&old.definition, &new.definition);
    if old.is_pending
        && new.is_pending
        && let Some(file) = find_unmatched_file(old_definition, new_definition, head_fs)
    {
        add_finding(ChangeKind::Conditional, &format!("its `paths` no longer match {file}"), "paths");
    }
    let (old, new) = (&old_definition.frontmatter, &new_definition.frontmatter);
    if let Some(tools) = format_uncovered_rules(&new.allowed_tools, &old.allowed_tools) {
        add_finding(ChangeKind::ToolsWidened, &format!("it now grants {tools}"), "allowed-tools");
    }
    if let Some(tools) = format_uncovered_rules(&old.disallowed_tools, &new.disallowed_tools) {
        add_finding(ChangeKind::ToolsWidened, &format!("it no longer denies {tools}"), "disallowed-tools");
    }
    findings
}

/// The permission rules of `rules` that match something that none of `others` matches.
fn format_uncovered_rules(rules: &[String], others: &[String]) -> Option<String> {
    let uncovered_rules = rules.iter().filter(|rule| !others.iter().any(|other| covers_rule(other, rule)));
    let quoted_rules: Vec<_> = uncovered_rules.map(|rule| format!("`{rule}`")).collect();
    (!quoted_rules.is_empty()).then(|| quoted_rules.join(", "))
}

fn covers_rule(general: &str, specific: &str) -> bool {
    let parse_rule = |rule: &str| {
        let (tool, specifier) = rule.strip_suffix(')').and_then(|rule| rule.split_once('(')).unwrap_or((rule, "*"));
        (tool.to_owned(), specifier.replace(":*", " *"))
    };
    let is_match = |pattern: &str, text: &str| match_wildcard(pattern.as_bytes(), text.as_bytes(), &b'*', u8::eq);
    let ((tool, pattern), (specific_tool, specifier)) = (parse_rule(general), parse_rule(specific));
    is_match(&tool, &specific_tool)
        && (is_match(&pattern, &specifier) || pattern.strip_suffix(" *") == Some(&specifier))
}

/// A file in `fs` that matches the `paths` of `old`, and not those of `new`.
fn find_unmatched_file(old: &SkillDefinition, new: &SkillDefinition, fs: &dyn FileSystem) -> Option<AbsolutePathBuf> {
    let (old_paths, new_paths) = (old.frontmatter.paths.as_ref()?, new.frontmatter.paths.as_ref()?);
    let top = &new.origin.base_directory;
    let mut pending_directories = Vec::from_iter((old_paths != new_paths).then(|| top.clone()));
    while let Some(directory) = pending_directories.pop() {
        for entry in fs.list_directory(&directory).unwrap_or_default() {
            let path = directory.join(&entry.name);
            let relative_path = path.strip_directory(top)?;
            if entry.file_type == FileType::Directory {
                pending_directories.extend((entry.name != ".git").then_some(path));
            } else if old_paths.matches_path_or_ancestor(relative_path)
                && !new_paths.matches_path_or_ancestor(relative_path)
            {
                return Some(path);
            }
        }
    }
    None
}
