//! Skills as commands, and the substitution of their arguments.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use rustc_hash::FxHashSet;

use super::SECOND_MAJOR;
use super::discovery::Locations;
use super::settings::Settings;
use crate::resolver::Context;
use crate::rules::{ActiveRules, RuleTrace, rules};
use crate::types::text::is_js_whitespace;
use crate::types::{BodySegment, RenderedBody, ResolvedSkill};

const TOOL: &str = section!("recognize-tool-description");

rules! {
    CALLED = Documented("invoke-called", TOOL, "The LLM loads a skill by its name, with the `skill` tool.").before(SECOND_MAJOR);
    CALLED_VERBATIM = Observed("invoke-called-verbatim", TOOL, "The `skill` tool returns the body with no placeholder substituted.").before(SECOND_MAJOR);
    TYPED = Observed("invoke-typed", TOOL, "Each skill is also a command, `/name`.").before(SECOND_MAJOR);
    BUILTIN_WINS = Observed("typed-built-in-wins", TOOL,
        "A skill named `init` or `review` cannot be typed, although the LLM can call it.").before(SECOND_MAJOR);
    COMMAND_WINS = Observed("typed-command-wins", TOOL,
        "A skill with the name of a custom command cannot be typed, although the LLM can call it.").before(SECOND_MAJOR);
    SETTINGS_COMMAND_WINS = Observed("typed-settings-command-wins", TOOL,
        "A skill whose name is a key of `command` in `opencode.json` cannot be typed.").before(SECOND_MAJOR);
    ALL_ARGUMENTS = Observed("args-whole", TOOL, "In a typed skill, `$ARGUMENTS` is the whole text after the name.").before(SECOND_MAJOR);
    POSITIONS = Observed("args-positions", TOOL,
        "In a typed skill, `$1` is the first argument, and a position with no argument is empty.").before(SECOND_MAJOR);
    LAST_TAKES_REST = Observed("args-last-takes-rest", TOOL, "The highest `$N` in a typed skill takes all remaining arguments.").before(SECOND_MAJOR);
    QUOTES = Observed("args-quotes", TOOL, "Quoted text after a typed skill's name is one argument.").before(SECOND_MAJOR);
    SHELL = Observed("typed-shell", TOOL,
        "In a typed skill and its arguments, each `` !`command` `` is replaced by the command's output.").before(SECOND_MAJOR);
    APPENDED = Observed("args-appended", TOOL, "If a typed skill's body has no placeholder, the arguments are appended to it.").before(SECOND_MAJOR);
}

const BUILTIN_COMMANDS: [&str; 2] = ["init", "review"];
const ALL_PLACEHOLDER: &str = "$ARGUMENTS";

/// The names of the `skills` that a custom or built-in command has too. Each such skill cites the rule.
pub(super) fn find_shadowed_commands(
    context: Context,
    locations: &Locations,
    settings: &Settings,
    skills: &mut [ResolvedSkill],
) -> FxHashSet<String> {
    let roots = if context.is_enabled(COMMAND_WINS) { locations.list_command_roots(context) } else { Vec::new() };
    let mut names = FxHashSet::default();
    for skill in skills.iter_mut().filter(|skill| skill.is_primary) {
        let command_root =
            roots.iter().find(|origin| context.fs.exists(&origin.root.join(&format!("{}.md", skill.name))));
        let other_rule = context.find_applicable([
            (SETTINGS_COMMAND_WINS, settings.config.merged["command"][&skill.name].is_object()),
            (BUILTIN_WINS, BUILTIN_COMMANDS.contains(&skill.name.as_str())),
        ]);
        if let Some(rules) = command_root.map(|origin| &origin.rules + COMMAND_WINS).or(other_rule.map(RuleTrace::from))
        {
            skill.rules += rules;
            names.insert(skill.name.clone());
        }
    }
    names
}

/// Substitutes the positions in `body`, then `$ARGUMENTS` in the result.
pub(super) fn substitute_arguments(rules: &ActiveRules, body: &str, arguments: &str, trace: &mut RuleTrace) -> String {
    static POSITION: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\$([0-9]+)").expect("a fixed pattern"));
    static WORD: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#""([^"]*)"|'([^']*)'|([^\s"']+)"#).expect("a fixed pattern"));

    let (body, has_quotes) = (body.trim_end_matches(is_js_whitespace), arguments.contains(['"', '\'']));
    let words: Vec<&str> = match has_quotes && rules.is_enabled(QUOTES) {
        true => WORD.captures_iter(arguments).map(|word| word.extract::<1>().1[0]).collect(),
        false => arguments.split_whitespace().collect(),
    };
    let parse_position = |placeholder: &Captures| placeholder[1].parse().unwrap_or(usize::MAX);
    let last_position = POSITION.captures_iter(body).map(|placeholder| parse_position(&placeholder)).max();
    let mut text = POSITION
        .replace_all(body, |placeholder: &Captures| {
            let position = parse_position(placeholder);
            let takes_rest = Some(position) == last_position && rules.is_enabled(LAST_TAKES_REST);
            match position.checked_sub(usize::from(rules.is_enabled(POSITIONS))) {
                Some(index) if takes_rest => words.get(index..).unwrap_or_default().join(" "),
                Some(index) => words.get(index).copied().unwrap_or_default().to_owned(),
                // `$0` is the index -1 in JavaScript.
                None if takes_rest => words.last().copied().unwrap_or_default().to_owned(),
                None => "undefined".to_owned(),
            }
        })
        .into_owned();
    *trace += QUOTES.when(has_quotes);
    last_position.inspect(|_| *trace += POSITIONS + LAST_TAKES_REST);

    if text.contains(ALL_PLACEHOLDER) && rules.is_enabled(ALL_ARGUMENTS) {
        // JavaScript's `replaceAll` interprets `$$` and `$&` in the replacement.
        let parts: Vec<_> = arguments.split("$$").map(|part| part.replace("$&", ALL_PLACEHOLDER)).collect();
        text = text.replace(ALL_PLACEHOLDER, &parts.join("$"));
        *trace += ALL_ARGUMENTS;
    }
    if last_position.is_none() && !body.contains(ALL_PLACEHOLDER) && !arguments.is_empty() && rules.is_enabled(APPENDED)
    {
        text.extend(["\n\n", arguments]);
        *trace += APPENDED;
    }
    text
}

/// The client keeps the line break that ends a command's output. A body has no trailing white space in the model.
pub(super) fn split_shell_commands(rules: &ActiveRules, text: &str, trace: &mut RuleTrace) -> RenderedBody {
    static COMMAND: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"!`([^`]+)`").expect("a fixed pattern"));
    let (mut segments, mut start) = (Vec::new(), 0);
    for command in COMMAND.find_iter(text).filter(|_| rules.is_enabled(SHELL)) {
        segments.push(BodySegment::Text(text[start..command.start()].to_owned()));
        segments.push(BodySegment::Shell(command.as_str()[1..].trim_matches('`').to_owned()));
        segments.extend((command.end() < text.len()).then(|| BodySegment::Text("\n".to_owned())));
        start = command.end();
        *trace += SHELL;
    }
    segments.push(BodySegment::Text(text[start..].to_owned()));
    RenderedBody(segments)
}
