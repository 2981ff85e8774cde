title: A subagent does not preload a submodule's skill
client: claude-code
versions: ">=2.1.358"
exact: true
others: [lint]
tree:
  web: repository
  web/.claude/skills/lint: skill
  .claude/agents/helper.md: { skill: { skills: [lint] } }
steps:
  - { read: web/a.ts }
  - { delegate: helper, runs: [.claude/agents/helper.md], rule: agent-preload-foreign }
