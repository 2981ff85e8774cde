title: A name with an underscore, two hyphens or an accent loads
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/my_skill: skill
  .agents/skills/my--skill: skill
  .agents/skills/café: skill
  .agents/skills/z-control: skill
steps:
  - { listing: { my_skill: .agents/skills/my_skill }, rule: name-lenient }
  - { listing: { my--skill: .agents/skills/my--skill }, rule: name-lenient }
  - { listing: { café: .agents/skills/café }, rule: name-lenient }
