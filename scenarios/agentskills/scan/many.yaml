title: All of 250 skills load
client: agentskills
exact: true
controls: ["s{1..250}"]
tree:
  .agents/skills/s{1..250}: skill
steps:
  - { listing: { s001: .agents/skills/s001, s250: .agents/skills/s250 }, rule: scan-every-skill }
