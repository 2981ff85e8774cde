title: A project's skill has precedence over the user's
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: skill
  ~/.agents/skills/deploy: skill
  ~/.agents/skills/review: skill
  .agents/skills/review: skill
  ~/.agents/skills/mine: skill
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: [rank-project-first, rank-one-copy] }
  - { listing: { review: .agents/skills/review }, rule: [rank-project-first, rank-one-copy] }
  - { listing: { mine: ~/.agents/skills/mine }, rule: loc-user }
