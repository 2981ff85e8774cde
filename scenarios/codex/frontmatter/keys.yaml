title: Only three keys are read
client: codex
takes: parsing
exact: true
tree:
  .agents/skills/number: { front: "name: 1.50\ndescription: {{about}}" }
  .agents/skills/twice: { front: "name: twice\ndescription: {{about}}\nx: 1\nx: 2" }
  .agents/skills/renamed: { front: "name: first\nname: renamed\ndescription: {{about}}" }
  .agents/skills/flat: { skill: { metadata: text } }
  .agents/skills/listed: { front: "name: listed\ndescription: [{{about}}, b]" }
steps:
  - menu: { "1.50": .agents/skills/number, twice: .agents/skills/twice, renamed: absent, flat: absent, listed: absent }
    rule: fm-known-keys
