title: A skill that two roots reach is there once
client: opencode
exact: true
tree:
  .agents/skills/deploy: skill
  .claude/skills/deploy: { link: ../../.agents/skills/deploy }
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: name-one-copy }
