title: A blank line, a hash or a key inside a block scalar is text
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/blank:
    front: |
      name: blank
      description: |
        {{about}} first

        second
  .agents/skills/hash:
    front: |
      name: hash
      description: >
        {{about}} first
        # second
  .agents/skills/key:
    front: |
      name: key
      description: >
        {{about}} first
        name: second
steps:
  - says:
      blank: "{{about}} first{{any}}second"
      hash: "{{about}} first # second"
      key: "{{about}} first name: second"
    rule: fm-yaml
