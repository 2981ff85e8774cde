title: A description with an unquoted colon is read as a string
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy:
    front: |
      name: deploy
      description: {{about}} use when: asked
  .agents/skills/z-control: skill
steps:
  - { says: { deploy: "{{about}} use when: asked" }, rule: fm-repair }
