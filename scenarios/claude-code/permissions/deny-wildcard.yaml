title: A deny rule for every skill removes the listing, and one for a subagent removes it
client: claude-code
versions: ">=2.1.245"
exact: true
tree:
  .claude/settings.json: { json: { permissions: { deny: ["Skill(*)", "Agent(reviewer)"] } } }
  .claude/skills/deploy: skill
  .claude/agents/reviewer.md: agent
  .claude/agents/tester.md: agent
steps:
  - { listing: { deploy: absent }, menu: { deploy: .claude/skills/deploy }, rule: perm-deny-all }
  - { agents: { reviewer: absent, tester: .claude/agents/tester.md }, rule: agent-denied }
  - { delegate: reviewer, runs: nothing, rule: agent-denied }
