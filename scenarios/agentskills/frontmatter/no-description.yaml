title: A skill with no description is skipped
client: agentskills
# An entry with the marker of the body has its first line as a description, which only differs.
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy: { skill: { description: ~ } }
  .agents/skills/z-control: skill
steps:
  - { listing: { deploy: { any: [absent, .agents/skills/deploy] } }, rule: fm-description-required }
  - { listing: { deploy: absent }, rule: fm-no-fallback }
