title: A `skill.md` in lower case is not a skill
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy/skill.md: { skill: { name: deploy } }
steps:
  - { listing: { deploy: absent }, rule: scan-file-name }
