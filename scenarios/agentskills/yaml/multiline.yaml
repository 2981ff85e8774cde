title: A plain or quoted scalar may continue on further lines
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/plain:
    front: |
      name: plain
      description: {{about}} first
        second
  .agents/skills/quoted:
    front: |
      name: quoted
      description: "{{about}} first
        second"
  .agents/skills/below:
    front: |
      name: below
      description:
        {{about}} first
        second
steps:
  - says:
      plain: "{{about}} first second"
      quoted: "{{about}} first second"
      below: "{{about}} first second"
    rule: fm-yaml
