title: A `SKILL.md` that is a symlink may or may not load
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  /store/deploy: skill
  .agents/skills/deploy/SKILL.md: { link: /store/deploy/SKILL.md }
steps:
  - { listing: { deploy: { any: [/store/deploy, absent] } }, rule: scan-linked-file }
