title: The name of a link counts for nothing
client: codex
exact: true
tree:
  /shared/real: { skill: { name: "" } }
  .agents/skills/alias: { link: /shared/real }
steps:
  - { menu: { alias: absent, real: /shared/real }, rule: link-real-name }
