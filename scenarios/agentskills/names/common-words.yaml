title: A skill may have the name of a common directory
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/build: skill
  .agents/skills/docs: skill
  .agents/skills/scripts: skill
  .agents/skills/skills: skill
  .agents/skills/test: skill
steps:
  - { listing: { build: .agents/skills/build }, rule: name-valid }
  - { listing: { docs: .agents/skills/docs }, rule: name-valid }
  - { listing: { scripts: .agents/skills/scripts }, rule: name-valid }
  - { listing: { skills: .agents/skills/skills }, rule: name-valid }
  - { listing: { test: .agents/skills/test }, rule: name-valid }
