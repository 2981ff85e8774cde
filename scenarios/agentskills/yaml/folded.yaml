title: A folded block scalar is joined with spaces, whatever its indicators
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/clip:
    front: |
      name: clip
      description: >
        {{about}} first
        second
  .agents/skills/keep:
    front: |
      name: keep
      description: >+
        {{about}} first
        second
  .agents/skills/indented:
    front: |
      name: indented
      description: >2-
        {{about}} first
        second
steps:
  - says:
      clip: "{{about}} first second"
      keep: "{{about}} first second"
      indented: "{{about}} first second"
    rule: fm-yaml
