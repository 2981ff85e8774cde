title: A literal block scalar keeps all its lines
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/clip:
    front: |
      name: clip
      description: |
        {{about}} first
        second
  .agents/skills/strip:
    front: |
      name: strip
      description: |-
        {{about}} first
        second
steps:
  - says:
      clip: { any: ["{{about}} first\nsecond", "{{about}} first second"] }
      strip: { any: ["{{about}} first\nsecond", "{{about}} first second"] }
    rule: fm-yaml
