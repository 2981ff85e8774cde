title: A value may have an anchor, which an alias repeats
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    front: |
      name: deploy
      description: &text {{about}} first
      metadata:
        summary: *text
steps:
  - { says: { deploy: "{{about}} first" }, rule: fm-yaml-anchors }
