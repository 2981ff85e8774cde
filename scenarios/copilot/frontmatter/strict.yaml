title: Bad YAML is not repaired
client: copilot
takes: parsing
exact: true
tree:
  .github/skills/colon: { front: "name: colon\ndescription: {{about}} Use when: asked" }
  .github/skills/twice: { front: "name: twice\ndescription: {{about}}\nx: 1\nx: 2" }
  .github/skills/quoted: { front: "name: quoted\ndescription: '{{about}} Use when: asked'" }
steps:
  - { menu: { colon: absent, twice: absent, quoted: .github/skills/quoted }, rule: fm-strict }
