title: The key `metadata` may be a flow mapping
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    front: |
      name: deploy
      description: {{about}}
      metadata: {owner: platform, version: "1.0"}
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: fm-yaml }
