title: A double-quoted scalar loses its quotes, and keeps a colon or a hash after a space
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    front: |
      name: deploy
      description: "{{about}} use when: asked # often"
steps:
  - { says: { deploy: "{{about}} use when: asked # often" }, rule: fm-yaml }
