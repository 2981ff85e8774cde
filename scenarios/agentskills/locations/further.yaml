title: Other directories may or may not be read
client: agentskills
exact: true
controls: [team]
cwd: web
tree:
  web/.agents/skills/team: skill
  .agents/skills/above: skill
  web/.claude/skills/other: skill
steps:
  - { listing: { above: { any: [.agents/skills/above, absent] } }, rule: loc-further }
  - { listing: { other: { any: [web/.claude/skills/other, absent] } }, rule: loc-further }
