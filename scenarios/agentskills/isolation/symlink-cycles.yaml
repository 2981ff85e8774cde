title: A symlink cycle does not affect the skills, and repeats none
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/self: { link: self }
  .agents/skills/group/up: { link: .. }
  .agents/skills/z-control: skill
steps:
  - { listing: { a-control: .agents/skills/a-control, z-control: .agents/skills/z-control }, rule: scan-isolation }
