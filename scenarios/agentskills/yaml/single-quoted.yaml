title: A single-quoted scalar loses its quotes, and keeps a backslash
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    front: |
      name: deploy
      description: '{{about}} use when: in C:\new'
steps:
  - { says: { deploy: '{{about}} use when: in C:\new' }, rule: fm-yaml }
