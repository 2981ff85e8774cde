title: The key `compatibility` may have 500 characters
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    front: |
      name: deploy
      description: {{about}}
      compatibility: {{pad 500}}
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: fm-limits }
