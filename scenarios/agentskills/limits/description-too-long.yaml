title: A description of 1,025 characters loads, whole or truncated
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy:
    front: |
      name: deploy
      description: {{about}} {{pad 1010}}
  .agents/skills/z-control: skill
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: fm-beyond-the-format }
