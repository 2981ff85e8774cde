title: A project's skill that is skipped does not shadow the user's
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: { front: "]: [\"" }
  ~/.agents/skills/deploy: skill
steps:
  - { listing: { deploy: ~/.agents/skills/deploy }, rule: rank-valid-only }
