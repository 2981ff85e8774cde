title: The limit of a description counts characters, not bytes
client: agentskills
# The description has 1,024 characters and 1,040 bytes.
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    front: |
      name: deploy
      description: {{about}} {{pad 1000}} 部署到生产环境中
steps:
  - { says: { deploy: "{{about}} {{pad 1000}} 部署到生产环境中" }, rule: fm-limits }
