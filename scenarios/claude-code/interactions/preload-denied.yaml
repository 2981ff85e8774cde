title: A plugin's subagent heeds deny rules, but for its own plugin's skills
client: claude-code
versions: ">=2.1.358"
launch: { plugin-dirs: [/kit], settings: { permissions: { deny: [Skill(lint), "Skill(kit:ship)"] } } }
exact: true
others: ["kit:ship", lint]
tree:
  .claude/skills/lint: skill
  .claude/agents/scout.md: { skill: { name: scout, skills: [lint] } }
  /kit/skills/ship: skill
  /kit/agents/scout.md: { skill: { skills: [lint, ship] } }
steps:
  - { delegate: "kit:scout", runs: [/kit/agents/scout.md, /kit/skills/ship], rule: agent-preload-denied }
  - { delegate: scout, runs: [.claude/agents/scout.md, .claude/skills/lint], rule: agent-preload-denied }
