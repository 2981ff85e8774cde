title: A copy that lost its folder name keeps its frontmatter name
client: claude-code
exact: true
others: [deploy]
tree:
  ~/.claude/skills/deploy: skill
  .claude/skills/deploy: { skill: { name: release } }
steps:
  - { type: /release, runs: .claude/skills/deploy, rule: prec-loser-keeps-name-field }
  - { call: release, args: now, runs: nothing, menu: { release: absent }, rule: prec-loser-keeps-name-field }
