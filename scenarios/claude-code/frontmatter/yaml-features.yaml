title: Repeated keys, anchors, merges and tags are all read
client: claude-code
takes: parsing
exact: true
tree:
  .claude/skills/twice: { front: "description: first\ndescription: {{about}} second" }
  .claude/skills/undone: { front: "disable-model-invocation: true\ndisable-model-invocation: false" }
  .claude/skills/alias: { front: "x: &text {{about}}\ndescription: *text" }
  .claude/skills/merged: { front: "<<: [{ description: {{about}} first }, { description: second }]" }
  .claude/skills/own: { front: "description: {{about}} own\n<<: { description: merged }" }
  .claude/skills/tagged: { front: "description: !note {{about}}" }
  .claude/skills/json: { front: '{ "description": "{{about}}", 1: 2 }' }
  .claude/skills/control: { front: "description: {{about}}\nx: \"a\x01b\u2028c\"" }
steps:
  - { says: { twice: "{{about}} second" }, listing: { undone: .claude/skills/undone }, rule: fm-repeated-key }
  - says:
      alias: "{{about}}"
      merged: "{{about}} first"
      own: "{{about}} own"
      tagged: "{{about}}"
      json: "{{about}}"
      control: "{{about}}"
    rule: fm-optional
