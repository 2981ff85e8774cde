title: The first skill of a name is the only one
client: copilot
exact: true
others: [c, d]
tree:
  .github/skills/a: skill
  .agents/skills/a: skill
  .agents/skills/b: skill
  .claude/skills/b: skill
  .claude/skills/c: skill
  ~/.copilot/skills/c: skill
  ~/.agents/skills/d: skill
  .claude/commands/d.md: command
  ~/.agents/skills/github-pr-media: skill
  .claude/commands/customize-cloud-agent.md: command
steps:
  - { listing: { a: .github/skills/a, b: .agents/skills/b }, rule: order-first-wins }
  - { type: /c, runs: .claude/skills/c, rule: order-scopes }
  - { type: /d, runs: ~/.agents/skills/d, rule: order-commands }
  - { listing: { github-pr-media: ~/.agents/skills/github-pr-media }, rule: loc-bundled }
  - { listing: { customize-cloud-agent: bundled }, rule: order-bundled-commands }
