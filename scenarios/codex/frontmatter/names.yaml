title: The frontmatter gives the name
client: codex
takes: parsing
exact: true
tree:
  .agents/skills/folder: { skill: { name: deploy } }
  .agents/skills/spaced: { skill: { name: " two   words " } }
  .agents/skills/fits: { skill: { name: "{{pad 64}}" } }
  .agents/skills/long: { skill: { name: "{{pad 65}}" } }
steps:
  - { menu: { deploy: .agents/skills/folder, folder: absent }, rule: name-frontmatter }
  - { menu: { two words: .agents/skills/spaced }, rule: fm-collapse }
  - menu:
      zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz: .agents/skills/fits
      zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz: absent
    rule: name-length
