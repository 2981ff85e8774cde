//! Finding the shell commands in a body.

use crate::clients::claude_code::prelude::*;

rules! {
    SHELL_INLINE = Documented("shell-inline", pages::DYNAMIC_CONTEXT,
        "In a body, a command in backticks after `!` runs, and its output replaces it.");
    SHELL_INLINE_POSITION = Documented("shell-inline-position", pages::DYNAMIC_CONTEXT,
        "The `!` of an inline shell command must start a line or follow white space.");
    SHELL_CODE_SPAN = Observed("shell-code-span", pages::DYNAMIC_CONTEXT,
        "A shell marker inside a code span is text. One inside a code block or an HTML comment runs.");
    SHELL_FENCED = Documented("shell-fenced", pages::DYNAMIC_CONTEXT,
        "A code block whose opening fence is followed by `!` runs.");
    SHELL_CONTROL_CHARACTER = Documented("shell-control-character", page!("errors#no-shell-command-was-run"),
        "A skill does not run if one of its shell commands has a control character other than a tab or line feed.")
        .since(release(290));
}

const FENCE: &str = "```";

/// Splits `body` into text and shell commands.
pub fn split_shell_commands(rules: &ActiveRules, body: String, trace: &mut RuleTrace) -> RenderedBody {
    if !body.contains("!`") && !body.contains("`!") {
        return body.into();
    }
    let (mut segments, mut text_start, mut position) = (Vec::new(), 0, 0);
    while let Some(backtick) = body[position..].find('`').map(|offset| position + offset) {
        let (before, rest) = body.split_at(backtick);
        let block = rest.strip_prefix(FENCE).and_then(|rest| rest.strip_prefix('!')?.split_once(FENCE));
        let span = rest[1..].split_once('`').map(|(span, _)| span).filter(|span| !span.is_empty());
        let (start, command, end) = match (block, span, before.strip_suffix('!')) {
            (Some((command, _)), ..) if rules.is_enabled(SHELL_FENCED) => {
                trace.record(SHELL_FENCED);
                (backtick, command, backtick + 2 * FENCE.len() + 1 + command.len())
            }
            (_, Some(command), Some(prefix)) if backtick > text_start && rules.is_enabled(SHELL_INLINE) => {
                let is_inside_word = !prefix.is_empty() && !prefix.ends_with(is_js_whitespace);
                let refusal = rules.filter_rule(SHELL_INLINE_POSITION, is_inside_word);
                *trace += SHELL_INLINE + refusal;
                (backtick - 1, if refusal.is_some() { "" } else { command }, backtick + command.len() + 2)
            }
            (_, Some(span), _)
                if !span.contains('\n') && !before.ends_with('`') && rules.is_enabled(SHELL_CODE_SPAN) =>
            {
                trace.record(SHELL_CODE_SPAN);
                (backtick, "", backtick + span.len() + 2)
            }
            _ => (backtick, "", backtick + 1),
        };
        if !trim_js(command).is_empty() {
            segments.push(BodySegment::Text(body[text_start..start].to_owned()));
            segments.push(BodySegment::Shell(trim_js(command).to_owned()));
            text_start = end;
        }
        position = end;
    }
    segments.push(BodySegment::Text(body[text_start..].to_owned()));
    RenderedBody(segments)
}

/// Replaces each shell command of `body` with `notice`, and returns whether there was one.
pub(super) fn replace_shell_commands(body: &mut RenderedBody, notice: &str) -> bool {
    let commands = body.0.iter_mut().filter(|segment| matches!(segment, BodySegment::Shell(_)));
    commands.map(|command| *command = BodySegment::Text(notice.to_owned())).count() > 0
}
