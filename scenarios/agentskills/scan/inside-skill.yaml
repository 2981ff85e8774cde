title: A `SKILL.md` among the resources of a skill is not another skill
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: skill
  .agents/skills/deploy/assets/template: skill
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: scan-other-files }
  - { listing: { template: absent }, rule: scan-inside-skill }
