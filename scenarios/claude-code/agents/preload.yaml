title: A subagent starts with the bodies of the skills that it lists
client: claude-code
launch: { plugin-dirs: [/first, /kit] }
exact: true
others: [deploy, "first:lint", hidden, "kit:lint", style]
tree:
  .claude/agents/scout.md: { skill: { skills: [style, missing, hidden] } }
  .claude/agents/pilot.md: { skill: { skills: [deploy] } }
  .claude/agents/loose.md: { skill: { skills: [lint] } }
  .claude/skills/style: skill
  .claude/skills/hidden: { skill: { user-invocable: false } }
  .claude/skills/deploy: { skill: { disable-model-invocation: true } }
  /first/skills/lint: { skill: { name: ~ } }
  /kit/skills/lint: { skill: { name: ~ } }
  /kit/agents/own.md: { skill: { skills: [lint] } }
steps:
  - delegate: scout
    runs: [.claude/agents/scout.md, .claude/skills/style, .claude/skills/hidden]
    context: nothing
    rule: agent-preload
  - { delegate: pilot, runs: .claude/agents/pilot.md, rule: agent-preload-model-off }
  - { delegate: loose, runs: [.claude/agents/loose.md, /first/skills/lint], rule: agent-preload-suffix }
  - { delegate: "kit:own", runs: [/kit/agents/own.md, /kit/skills/lint], rule: agent-preload-suffix }
