title: A skill of 150,000 characters is listed
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: { body: "{{pad 150000}}" }
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: fm-large-file }
