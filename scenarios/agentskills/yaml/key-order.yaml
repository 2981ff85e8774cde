title: The keys may be in any order
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    front: |
      license: MIT
      description: >
        {{about}} first
      name: deploy
steps:
  - { says: { deploy: "{{about}} first" }, rule: fm-yaml }
