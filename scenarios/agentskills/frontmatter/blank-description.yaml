title: A skill whose description is only spaces is skipped
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy: { skill: { description: "   " } }
  .agents/skills/z-control: skill
steps:
  - { listing: { deploy: absent }, rule: fm-no-fallback }
