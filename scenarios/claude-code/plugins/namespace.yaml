title: A plugin's skills load under its prefix, beside local ones
client: claude-code
launch: { plugin-dirs: [/my-plugin, /checkout, /missing] }
exact: true
others: [deploy, "my-plugin:audit", "my-plugin:db:migrate", "my-plugin:deploy"]
tree:
  .claude/skills/deploy: skill
  /my-plugin/skills/deploy: { skill: { name: ~ } }
  /my-plugin/skills/audit: { skill: { name: ~ } }
  /my-plugin/skills/v1.2 <é😀>_X: { skill: { name: ~ } }
  /my-plugin/commands/db/migrate.md: command
  /checkout/.claude-plugin/plugin.json: { json: { name: kit, version: 1.0.0 } }
  /checkout/skills/lint: { skill: { name: ~ } }
steps:
  - { type: "/my-plugin:deploy", runs: /my-plugin/skills/deploy, rule: [plugin-dir, plugin-name] }
  - { type: /deploy, runs: .claude/skills/deploy, rule: plugin-name }
  - { type: /audit, runs: nothing, rule: plugin-name }
  - { call: "my-plugin:db:migrate", runs: /my-plugin/commands/db/migrate.md, rule: plugin-name }
  - { menu: { "kit:lint": /checkout/skills/lint, "checkout:lint": absent }, rule: plugin-manifest-name }
  - { menu: { "my-plugin:v1-2------_X": "/my-plugin/skills/v1.2 <é😀>_X" }, rule: plugin-folder-characters }
