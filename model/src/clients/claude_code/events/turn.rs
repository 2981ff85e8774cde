//! Running one skill within a turn.

use crate::clients::claude_code::prelude::*;
use bundled::Flag;
use discovery::nested;
use invocation::tool_grants::{SHELL_REFUSED, TOOLS_GRANTED_ON_CALL};
use invocation::{body, permissions};

const FORKING: &str = page!("skills#run-skills-in-a-subagent");

rules! {
    INVOKE_FORK = Documented("invoke-fork", FORKING,
        "With `context: fork`, the body goes to a subagent and not into the conversation.");
    LIFE_REPEAT = Documented("life-repeat", pages::LIFECYCLE,
        "If the LLM calls a skill whose identical text is already in the conversation, it gets a note instead of a \
         second copy.").since(release(202));
    LIFE_REPEAT_BUNDLED = Observed("life-repeat-bundled", pages::LIFECYCLE,
        "A repeated call of a bundled skill gets a note instead of a second copy, even after compaction unless the \
         body is long.").since(release(202));
    LIFE_CALL_RESTORES = Observed("life-call-restores", pages::LIFECYCLE,
        "The LLM's first call of a skill that compaction truncated or dropped restores the complete earlier text, \
         whatever the new arguments and the file now are.").since(release(358));
    LIFE_CALL_RESTORES_SPACE = Observed("life-call-restores-space", pages::LIFECYCLE,
        "After compaction, the LLM's call does not restore the earlier text of a skill whose name contains a space.")
        .since(release(358));
    FORK_ATTACH_TOUCHES = Observed("fork-attach-touches", FORKING,
        "A path that a typed `context: fork` skill names with `@` counts as accessed for the session's skills, but not \
         for its instruction files.").since(release(245));
    ATTACH_RACE = Unspecified("attach-race", pages::FRONTMATTER,
        "If several paths that one body names with `@` would each activate a skill with `paths`, it varies whether any \
         but the shallowest does. Usually none does.");
}

impl ClaudeCodeResolver {
    /// Runs `skill` for `invoker`, and returns whether it reached an LLM.
    pub fn run_skill(
        &mut self,
        context: Context,
        skill: &Candidate,
        arguments: &str,
        invoker: Audience,
        outcome: &mut Outcome,
    ) -> bool {
        self.usage.record_use(&skill.name);
        let lost_body = self.history.lost_bodies.extract_if(.., |body| body.name == skill.name).next();
        if let Some(body) = lost_body.filter(|_| invoker == Audience::Model && context.is_enabled(LIFE_CALL_RESTORES)) {
            let exception = context.filter_rule(LIFE_CALL_RESTORES_SPACE, skill.name.contains(' '));
            outcome.rules.record(exception.unwrap_or(LIFE_CALL_RESTORES));
            if exception.is_none() {
                self.conversation.send_body(&body.name, &body.definition, body.rendered, outcome);
                return true;
            }
        }
        let invocation_count = outcome.invocations.len();
        if skill.definition.bundled.is_some() {
            self.send_bundled_body(context, skill, arguments, invoker, outcome);
        } else if !self.send_body(context, skill, arguments, invoker, outcome) {
            return false;
        }
        if let Some(invocation) = outcome.invocations.get(invocation_count)
            && self.attach_files(context, invocation, invoker, &mut outcome.rules)
        {
            outcome.rules += self.refresh_names_and_listing(context);
        }
        let context = self.workspace.to_context(context);
        outcome.variants.extend(invocation::list_variants(context, &self.table, skill, &mut outcome.rules));
        true
    }

    /// The model does not have a bundled skill's text, so it only tracks repetition.
    fn send_bundled_body(
        &mut self,
        context: Context,
        skill: &Candidate,
        arguments: &str,
        invoker: Audience,
        outcome: &mut Outcome,
    ) {
        let arguments =
            if skill.definition.bundled.is_some_and(|bundled| bundled.is_builtin_command) { "" } else { arguments };
        let run = (arguments.to_owned(), bundled::has_flag(&skill.definition, Flag::ShortBody));
        let previous_run = self.history.bundled_runs.insert(skill.name.clone(), run);
        let is_repeated = previous_run.is_some_and(|(previous_arguments, _)| previous_arguments == arguments);
        if is_repeated && invoker == Audience::Model && context.is_enabled(LIFE_REPEAT_BUNDLED) {
            outcome.rules.record(LIFE_REPEAT_BUNDLED);
            outcome.is_repeated = true;
        }
    }

    /// Returns false if a shell command aborts the skill.
    fn send_body(
        &mut self,
        context: Context,
        skill: &Candidate,
        arguments: &str,
        invoker: Audience,
        outcome: &mut Outcome,
    ) -> bool {
        let (context, definition, trace) = (self.workspace.to_context(context), &skill.definition, &mut outcome.rules);
        let mut body = body::render_body(context, definition, arguments, trace);
        let is_authorized = self.grants.authorize_commands(context, definition, &mut body, trace);
        if !is_authorized && context.is_enabled(SHELL_REFUSED) {
            trace.record(SHELL_REFUSED);
            return false;
        }
        let mut grants = self.grants.clone();
        grants.add_skill(context, definition, trace);
        if definition.frontmatter.is_forked && context.is_enabled(INVOKE_FORK) {
            trace.record(INVOKE_FORK);
            outcome.invocations.push(Invocation { skill: definition.clone(), body });
            return true;
        }
        let is_call = invoker == Audience::Model;
        let is_preapproved = is_call
            && context.is_deviating(TOOLS_GRANTED_ON_CALL)
            && permissions::is_allowed(context, &[&skill.name], trace);
        *trace += TOOLS_GRANTED_ON_CALL.when(is_call && !grants.is_empty());
        if !is_call || context.is_enabled(TOOLS_GRANTED_ON_CALL) && !is_preapproved {
            self.grants = grants;
        }
        let bodies = &mut self.conversation.bodies;
        let latest_index = (is_call && context.is_enabled(LIFE_REPEAT))
            .then(|| bodies.iter().rposition(|sent| sent.name == skill.name));
        match latest_index.flatten().filter(|index| bodies[*index].text == body.to_text(str::to_owned)) {
            Some(index) => {
                trace.record(LIFE_REPEAT);
                outcome.is_repeated = true;
                bodies[index..].rotate_left(1);
            }
            None => self.conversation.send_body(&skill.name, definition, body, outcome),
        }
        true
    }

    /// Adds the files that the body of `invocation` names with `@`, and returns whether that loaded any skill.
    fn attach_files(
        &mut self,
        context: Context,
        invocation: &Invocation,
        invoker: Audience,
        trace: &mut RuleTrace,
    ) -> bool {
        let mut paths = body::list_attachments(self.workspace.to_context(context), invocation, trace);
        let is_forked = invocation.skill.frontmatter.is_forked;
        if is_forked && !(invoker == Audience::User && context.is_enabled(FORK_ATTACH_TOUCHES)) {
            return false;
        }
        *trace += FORK_ATTACH_TOUCHES.when(is_forked && !paths.is_empty());
        paths.sort_by_key(|path| path.matches('/').count());
        let (mut has_activated, mut has_changed) = (false, false);
        for path in paths {
            self.conversation.attachments.extend(context.fs.read_text(&path).filter(|_| !is_forked));
            let (claude, mention) = (self.workspace.to_context(context), Event::Mention { path: path.into() });
            let Some(file) = nested::find_accessed_file(claude, &mention, trace) else { continue };
            if !is_forked {
                self.instructions.handle_file_access(claude, file, &mention);
            }
            let would_activate = self.list_matching_skills(context, file, trace).next().is_some();
            let is_late = would_activate && has_activated;
            *trace += ATTACH_RACE.when(is_late);
            has_activated |= would_activate;
            has_changed |= self.load_skills_for_file(context, file, !is_late || context.is_mutated(ATTACH_RACE), trace);
        }
        has_changed
    }
}
