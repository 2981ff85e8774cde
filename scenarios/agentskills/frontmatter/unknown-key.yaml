title: A skill with the keys of another client loads
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    front: |
      name: deploy
      description: {{about}}
      argument-hint: target
      version: 2
      tags:
        - release
      disable-model-invocation: false
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: fm-beyond-the-format }
