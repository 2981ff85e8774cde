//! A rule is cited where it decided something, and not where it had no bearing.

use crate::inspect_session;

/// Requires each word of `expected` among the rules of the session, or with a `!` before it, not among them.
#[track_caller]
fn assert_cited_rules(client: &str, text: &str, expected: &str) {
    let cited: Vec<_> = inspect_session(client, text, |model, runner, rules| {
        let known = |id: &str| model.target.client.rules().iter().any(|rule| rule.id == id);
        assert!(expected.split(' ').all(|word| known(word.trim_start_matches('!'))), "no such rule: {expected}");
        let trace = rules + runner.session.build_view(&runner.filesystem).collect_rules();
        model.list_rules(&trace).map(|rule| rule.id).collect()
    });
    let is_mismatch = |word: &&str| cited.contains(&word.trim_start_matches('!')) == word.starts_with('!');
    let mismatches: Vec<_> = expected.split(' ').filter(is_mismatch).collect();
    assert!(mismatches.is_empty(), "{mismatches:?} in {cited:?}");
}

#[track_caller]
fn assert_claude_rules(text: &str, expected: &str) {
    assert_cited_rules("claude-code", text, expected);
}

#[test]
fn shadowed_skill_cites_only_deciding_rule() {
    let cases = [
        ("tree: {~/.claude/skills/a: skill, .claude/skills/a: skill}", "prec-levels"),
        ("tree: {.claude/skills/a: skill, .claude/commands/a.md: skill}", "prec-skill-over-command"),
        ("cwd: web\ntree: {.claude/skills/a: skill, web/.claude/skills/a: skill}", "walk-nearest-wins"),
        ("launch: {add-dirs: [/x]}\ntree: {.claude/skills/a: skill, /x/.claude/skills/a: skill}", "add-dir-loses"),
        (
            "launch: {plugin-dirs: [/p]}\ntree: {/p/skills/a: skill, /p/commands/a.md: skill}",
            "plugin-command-over-skill",
        ),
        (
            "launch: {plugin-dirs: [/p]}\ntree: {/p/skills/a: skill, .claude/commands/p/a.md: skill}",
            "plugin-loses-to-local",
        ),
    ];
    for (text, rule) in cases {
        let others = cases.iter().filter(|(_, other)| *other != rule).map(|(_, other)| format!(" !{other}"));
        assert_claude_rules(text, &(rule.to_owned() + &others.collect::<String>()));
    }
    assert_cited_rules(
        "copilot",
        "tree: {.github/skills/a: skill, .claude/skills/a: skill}",
        "!order-nearest !order-paths",
    );
    assert_cited_rules(
        "copilot",
        "cwd: w\ntree: {.github/skills/a: skill, w/.github/skills/a: skill}",
        "order-nearest",
    );
}

#[test]
fn ancestor_search_cites_only_applied_rules() {
    let above = "tree: {.claude/skills/a: skill, web/x: text, CLAUDE.md: instructions}";
    assert_claude_rules(&format!("cwd: web\n{above}"), "!worktree-stop !memory-above-repository");
    assert_claude_rules(
        "cwd: /t/web\ntree: {/t: {worktree: /repo}, /t/.claude/skills/a: skill, /t/web/x: text}",
        "worktree-stop",
    );
    let added = "launch: {add-dirs: [/x, /y]}\ntree: {/y/x: text, /x/.claude/";
    assert_claude_rules(&format!("{added}skills/a: skill}}"), "add-dir-first-wins !agent-added-order");
    assert_claude_rules(
        &format!("{added}agents/a.md: skill}}\nsteps: [{{delegate: a}}]"),
        "agent-added-order !add-dir-first-wins",
    );
}

#[test]
fn tie_rule_is_cited_only_for_possible_tie() {
    let plugin = "launch: {plugin-dirs: [/p]}\ntree: ";
    assert_claude_rules(&format!("{plugin}{{/p/skills/a: skill, /p/skills/b: skill}}"), "tie-in-one-root");
    assert_claude_rules(&format!("{plugin}{{/p/commands/a.md: skill, /p/commands/b.md: skill}}"), "tie-in-one-root");
    assert_claude_rules(&format!("{plugin}{{/p/skills/a: skill}}"), "!tie-in-one-root !plugin-manifest-bom");
    assert_claude_rules("tree: {.claude/skills/a: skill, .claude/skills/b: skill}", "!tie-in-one-root");
}

#[test]
fn frontmatter_cites_only_applied_repairs() {
    let file = |root: &str, text: &str| format!("tree: {{{root}/skills/a/SKILL.md: {text:?}}}");
    let front = |root: &str, lines: &str| file(root, &format!("---\nname: a\n{lines}\n---\nSteps.\n"));
    assert_claude_rules(&front(".claude", "description: A # why"), "!fm-repair-spares-valid !fm-repair-tabs");
    assert_claude_rules(&front(".claude", "description: A: b"), "!fm-repair-spares-valid !fm-repair-tabs");
    assert_cited_rules("codex", &file(".agents", "Steps.\n"), "!fm-bom");
    assert_cited_rules("codex", &front(".agents", "description: A b"), "!fm-collapse");
    assert_cited_rules("codex", &front(".agents", "description: A  b"), "fm-collapse");
    assert_cited_rules("copilot", &front(".github", "description: A"), "!fm-verbatim");
    assert_cited_rules("copilot", &front(".github", "description: ' A '"), "fm-verbatim");
    assert_cited_rules("gemini", &front(".gemini", "description: A"), "!fm-line-reader");
}

#[test]
fn ignored_paths_key_cites_its_rule() {
    let gated = "{skill: {paths: src}}";
    assert_claude_rules(&format!("tree: {{.claude/commands/a.md: {gated}}}"), "paths-not-commands !paths-nested");
    assert_claude_rules("tree: {.claude/commands/a.md: skill}", "!paths-not-commands");
}

#[test]
fn budget_cites_only_applied_rules() {
    let over = |second: usize| {
        let skill = |length| format!("{{skill: {{description: '{{{{about}}}} {{{{pad {length}}}}}'}}}}");
        let launch = "launch: {sdk-skills: [a, b], env: {SLASH_COMMAND_TOOL_CHAR_BUDGET: '200'}}";
        format!("{launch}\ntree: {{.claude/skills/a: {}, .claude/skills/b: {}}}", skill(100), skill(second))
    };
    assert_claude_rules(&over(100), "list-overflow !list-overflow-fills !list-overflow-usage");
    assert_claude_rules(&over(10), "!list-overflow");
    let names = "launch: {env: {SKILL_CHAR_BUDGET: '1'}}\ntree: {.github/skills/a: skill}";
    assert_cited_rules("copilot", names, "budget-names !budget-names-limit");
}

#[test]
fn body_cites_only_present_placeholders() {
    let typed = |root: &str, body: &str, text: &str| {
        format!("tree: {{{root}/skills/a: {{body: '{body}'}}}}\nsteps: [{{type: '/a {text}'}}]")
    };
    assert_claude_rules(&typed(".claude", "$ARGUMENTS", "now"), "!sub-defuse !sub-indexed");
    assert_claude_rules(&typed(".claude", "$0", "now!"), "sub-defuse sub-indexed");
    assert_cited_rules("opencode", &typed(".opencode", "$ARGUMENTS", "now"), "!args-positions");
    assert_cited_rules("opencode", &typed(".opencode", "$1", "now"), "args-positions");
}

#[test]
fn a_qualified_name_and_a_subagent_from_the_flag_cite_their_rules() {
    let nested = "tree: {web/.claude/skills/a: skill, ";
    assert_claude_rules(&format!("{nested}.claude/skills/a: skill}}\nsteps: [{{read: web/x}}]"), "nested-qualified");
    assert_claude_rules(&format!("{nested}.claude/skills/b: skill}}\nsteps: [{{read: web/x}}]"), "!nested-qualified");
    assert_claude_rules(
        "launch: {agents: {a: {description: A, prompt: B}}}\ntree: {x: text}\nsteps: [{delegate: a}]",
        "agent-flag",
    );
}

#[test]
fn a_selector_in_the_wrong_file_is_cited() {
    let selector = "\"skills.config = [{ name = 'a', enabled = false }]\"";
    let with = |file: &str| format!("tree: {{.agents/skills/a: skill, {file}/config.toml: {selector}}}");
    assert_cited_rules("codex", &with(".codex"), "config-disable-user-only");
}

/// Requires `rule` with the first text and not with the second.
#[track_caller]
fn only_where(client: &str, rule: &str, bears: &str, does_not: &str) {
    assert_cited_rules(client, bears, rule);
    assert_cited_rules(client, does_not, &format!("!{rule}"));
}

#[test]
fn relocated_or_merged_source_is_cited_only_for_its_own_skills() {
    let moved = "launch: {env: {CLAUDE_CONFIG_DIR: /config}}\ntree: ";
    let (personal, managed) = ("{/config/skills/a: skill}", "{/etc/claude-code/.claude/skills/a: skill}");
    only_where("claude-code", "loc-config-dir", &format!("{moved}{personal}"), &format!("{moved}{managed}"));
    let on_macos = "launch: {platform: macos}\ntree: ";
    let theirs = format!("{on_macos}{{/Library/Application Support/ClaudeCode/.claude/skills/a: skill}}");
    only_where("claude-code", "loc-managed-platform", &theirs, &format!("{on_macos}{{~/.claude/skills/a: skill}}"));
    assert_claude_rules(&format!("tree: {managed}"), "!loc-managed-platform !link-root");
    let one = ".claude/skills/a: skill, .claude/settings.json: {json: {skillOverrides: {a: name-only}}}";
    let more = |count| ["", ", ~/.claude/settings.json: '{}'", ", .claude/settings.local.json: '{}'"][..count].concat();
    only_where("claude-code", "settings-merge", &format!("tree: {{{one}{}}}", more(3)), &format!("tree: {{{one}}}"));
    assert_claude_rules("tree: {.claude/skills: {link: /store}, /store/a: skill}", "link-root");
    only_where(
        "codex",
        "loc-codex-home-stays",
        "cwd: ~/\ntree: {~/.codex/skills/a: skill}",
        "tree: {~/.codex/skills/a: skill}",
    );
}

#[test]
fn an_order_is_cited_only_where_there_are_several() {
    let added =
        |dirs: &str| format!("launch: {{add-dirs: [{dirs}]}}\ntree: {{/x/.claude/skills/a: skill, /y: folder}}");
    only_where("claude-code", "add-dir-first-wins", &added("/x, /y"), &added("/x"));
    let plugins =
        |dirs: &str| format!("launch: {{plugin-dirs: [{dirs}]}}\ntree: {{/x/agents/a.md: skill, /y/skills/b: skill}}");
    only_where("claude-code", "plugin-agent-last", &plugins("/x, /y"), &plugins("/x"));
    let agents = |name: &str| {
        format!(
            "tree: {{.claude/agents/a.md: {{skill: {{name: a}}}}, ~/.claude/agents/b.md: {{skill: {{name: {name}}}}}}}"
        )
    };
    only_where("claude-code", "agent-precedence", &agents("a"), &agents("b"));
    for name in ["Ship", "_ship"] {
        only_where(
            "claude-code",
            "link-first-name",
            &format!("tree: {{.claude/skills/{name}: skill}}"),
            "tree: {.claude/skills/ship: skill}",
        );
    }
    let duplicates = |other: &str| format!("tree: {{~/.gemini/skills/a: skill, {other}: {{skill: {{name: a}}}}}}");
    only_where("gemini", "rank-in-one-folder", &duplicates("~/.gemini/skills/b"), &duplicates("~/.agents/skills/b"));
}

#[test]
fn a_search_cites_only_how_it_came_to_the_skill() {
    only_where("codex", "scan-recursive", "tree: {.agents/skills/x/y/a: skill}", "tree: {.agents/skills/a: skill}");
    let linked = |name: &str| format!("tree: {{/store/a: skill, .agents/skills/{name}: {{link: /store/a}}}}");
    only_where("codex", "link-real-name", &linked("b"), &linked("a"));
    let touch = |file: &str| format!("tree: {{web/.claude/skills/a: skill, web/x: text}}\nsteps: [{{read: {file}}}]");
    only_where("claude-code", "nested-on-the-way", &touch("web/ui/src/x"), &touch("web/x"));
    only_where("claude-code", "nested-on-failed-read", &touch("web/gone"), &touch("web/x"));
    only_where("claude-code", "nested-ignored-owner", &touch("web/x"), &touch("api/x"));
    assert_claude_rules(&touch("web/x"), "!live-touch-rereads");
    let gated =
        |dir: &str| format!("tree: {{{dir}.claude/skills/a: {{skill: {{paths: x}}}}}}\nsteps: [{{read: web/x}}]");
    only_where("claude-code", "paths-nested", &gated("web/"), &gated(""));
    assert_claude_rules(&gated(""), "!paths-braces");
}

#[test]
fn a_name_cites_only_what_was_odd_about_it() {
    let named = |root: &str, name: &str| format!("tree: {{{root}/skills/{name}: skill}}");
    for name in ["Ship", "café"] {
        only_where("claude-code", "name-exact", &named(".claude", name), &named(".claude", "ship"));
    }
    let (any_case, exact) = (named(".claude", "Anthropic-Skills"), named(".claude", "anthropic-skills"));
    only_where("claude-code", "reserved-namespace-case", &any_case, &exact);
    only_where("gemini", "typed-hyphens", &named(".gemini", "two words"), &named(".gemini", "one"));
    let typed = |text: &str| format!("{}\nsteps: [{{type: {text}}}]", named(".github", "ship"));
    only_where("copilot", "run-any-case", &typed("/Ship"), &typed("/ship"));
    let disabled = |name: &str| {
        format!(
            "tree: {{.gemini/skills/a: skill, ~/.gemini/settings.json: {{json: {{skills: {{disabled: [{name}]}}}}}}}}"
        )
    };
    only_where("gemini", "disable-any-case", &disabled("A"), &disabled("a"));
    let unnamed = "tree: {.agents/skills/a/SKILL.md: \"---\\ndescription: A\\n---\\n\"}";
    only_where("codex", "fm-name", unnamed, &named(".agents", "a"));
    let shadowed =
        |other: &str| format!("tree: {{~/.claude/skills/{other}: skill, .claude/skills/a: {{skill: {{name: c}}}}}}");
    only_where("claude-code", "prec-loser-keeps-name-field", &shadowed("a"), &shadowed("b"));
    let conflicting = |name: &str| {
        format!(
            "tree: {{~/.claude/skills/{name}: skill, .claude/skills/a: {{skill: {{user-invocable: false, disable-model-invocation: true}}}}}}"
        )
    };
    only_where("claude-code", "prec-one-entry", &conflicting("a"), &conflicting("b"));
    let short = |steps: &str| {
        format!(
            "launch: {{plugin-dirs: [/p]}}\ntree: {{/p/skills/a: skill, web/.claude/skills/b: skill}}\nsteps: [{steps}]"
        )
    };
    only_where("claude-code", "plugin-short-name-taken", &short("{read: web/x}"), &short("{}"));
}

#[test]
fn text_that_needs_nothing_cites_nothing() {
    let body = |text: &str| format!("tree: {{.claude/skills/a/SKILL.md: {text:?}}}");
    only_where("claude-code", "fm-description-cut", &body("# Title\n"), &body("Title\n"));
    let typed = |text: &str| format!("tree: {{.claude/skills/a: {{body: $0}}}}\nsteps: [{{type: {text:?}}}]");
    only_where("claude-code", "sub-quoting", &typed("/a 'b c'"), &typed("/a b c"));
    assert_claude_rules(&typed("/a b"), "!tools-one-turn !tools-granted-on-call");
    let front =
        |lines: &str| format!("tree: {{.opencode/skills/a/SKILL.md: {:?}}}", format!("---\nname: a\n{lines}\n---\n"));
    only_where("opencode", "fm-tabs", &front("description: A\nb:\n\tc: d"), &front("description: 'A\nb'"));
    let manifest =
        "launch: {plugin-dirs: [/p]}\ntree: {/p/skills/a: skill, /p/.claude-plugin/plugin.json: {json: {name: p}}}";
    assert_claude_rules(manifest, "!plugin-manifest-bom");
}

#[test]
fn a_shared_budget_cites_only_what_it_took() {
    let with = |tokens: usize, count: usize| {
        let config = format!(
            "features.omit_skill_descriptions = false\nskills.max_context_tokens = {tokens}\nskills.bundled.enabled = false"
        );
        format!(
            "tree: {{~/.codex/config.toml: {config:?}, '.agents/skills/s{{1..{count}}}': {{skill: {{description: '{{{{pad 400}}}}'}}}}}}"
        )
    };
    assert_cited_rules("codex", &with(5000, 3), "!budget-even !budget-gaps !budget-root-table");
    assert_cited_rules("codex", &with(150, 3), "budget-even !budget-gaps !budget-root-table");
    assert_cited_rules("codex", &with(1, 3), "!budget-even");
}

#[test]
fn a_setting_is_cited_for_the_kind_of_plugin_that_it_names() {
    let inline = "launch: {plugin-dirs: [/p]}\ntree: {/p/skills/a: skill, .claude/settings.json: {json: {enabledPlugins: {p@inline: true}}}, ~/.claude/settings.json: '{}'}";
    assert_claude_rules(inline, "settings-merge !plugin-installed");
    let user =
        "tree: {.agents/skills/a: skill, ~/.codex/config.toml: 'skills.config = []', .codex/config.toml: 'a = 1'}";
    assert_cited_rules("codex", user, "!config-disable-user-only");
    let named =
        |name: &str| format!("tree: {{.agents/skills/a: {{skill: {{name: {name}}}}}, .agents/skills/b: skill}}");
    only_where(
        "codex",
        "list-order",
        &named("z"),
        "tree: {~/.codex/config.toml: 'skills.bundled.enabled = false', .agents/skills/a: skill}",
    );
}
