title: A symlink with no target does not affect the skills
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy: { link: /store/missing }
  .agents/skills/review/SKILL.md: { link: /store/missing.md }
  .agents/skills/z-control: skill
steps:
  - { listing: { a-control: .agents/skills/a-control, z-control: .agents/skills/z-control }, rule: scan-isolation }
