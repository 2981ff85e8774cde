title: Some skills ship with the client
client: cursor
exact: true
controls: [control]
tree:
  .cursor/skills/control: skill
steps:
  - { menu: { create-skill: bundled, migrate-to-skills: bundled }, rule: loc-bundled }
