title: A frontmatter name gets the prefix, and works without it while it is free
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
others: [deploy, "kit:audit", "kit:deploy", "kit:note", "kit:rollout", "kit:simplify", "kit:tidy"]
tree:
  .claude/skills/deploy: skill
  /kit/skills/audit: { skill: { name: fancy } }
  /kit/skills/rollout: { skill: { name: deploy } }
  /kit/skills/tidy: { skill: { name: simplify } }
  /kit/commands/note.md: { skill: { name: jot } }
steps:
  - { menu: { "kit:fancy": /kit/skills/audit, "kit:jot": /kit/commands/note.md }, rule: plugin-name-field }
  - { type: "/kit:fancy", runs: /kit/skills/audit, rule: plugin-name-field }
  - { type: "/kit:audit", runs: /kit/skills/audit, rule: plugin-name }
  - { type: /fancy, runs: /kit/skills/audit, rule: plugin-short-name }
  - { call: jot, runs: /kit/commands/note.md, rule: plugin-short-name }
  - { type: /deploy, runs: .claude/skills/deploy, rule: plugin-short-name }
  - { call: simplify, runs: nothing, rule: plugin-short-name }
