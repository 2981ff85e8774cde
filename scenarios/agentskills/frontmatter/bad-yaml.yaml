title: A skill whose YAML cannot be parsed is skipped
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy: { front: "name: deploy\ndescription: {{about}}\n]: [\"" }
  .agents/skills/z-control: skill
steps:
  - { listing: { deploy: absent }, rule: fm-bad-yaml }
