title: A skill with an empty description is skipped
client: agentskills
takes: parsing
tree:
  .agents/skills/deploy: { skill: { description: "" } }
steps:
  - { listing: { deploy: absent }, rule: fm-description-required }
