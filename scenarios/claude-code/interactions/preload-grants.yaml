title: A plugin's subagent runs no shell line of a project's skill that grants tools
client: claude-code
versions: ">=2.1.358"
launch: { plugin-dirs: [/kit] }
exact: true
others: [lint, ship]
tree:
  .claude/skills/lint: { skill: { allowed-tools: Read }, body: "!`echo one`" }
  .claude/skills/ship: { body: "!`echo two`" }
  /kit/agents/first.md: { skill: { skills: [lint] } }
  /kit/agents/second.md: { skill: { skills: [ship] } }
steps:
  - { delegate: "kit:first", text: "[shell not run]", rule: agent-preload-grants }
  - { delegate: "kit:second", text: two, rule: agent-preload-grants }
