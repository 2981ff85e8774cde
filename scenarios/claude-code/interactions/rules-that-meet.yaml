title: Fallbacks, forks, subfolders and tools where they meet other rules
client: claude-code
versions: ">=2.1.358"
launch: { add-dirs: [/tools], plugin-dirs: [/plugin] }
exact: true
others: [audit, check, deploy, "plugin:db:reset", "tools:deploy"]
tree:
  .claude/skills/deploy: { skill: { context: fork } }
  .claude/skills/check: { skill: { name: audit, disallowed-tools: Bash }, body: "!`echo ran`" }
  /tools/.claude/skills/deploy: skill
  /tools/.claude/commands/audit.md: command
  /plugin/commands/db/reset.md: { skill: { name: wipe } }
  apps/.claude/skills/lint: { skill: { fallback: true } }
  apps/web/.claude/skills/lint: skill
steps:
  - { menu: { "tools:audit": /tools/.claude/commands/audit.md }, rule: add-dir-name-field }
  - { menu: { "plugin:db:wipe": /plugin/commands/db/reset.md }, rule: plugin-name-field }
  - { read: apps/web/app.ts, menu: { lint: apps/web/.claude/skills/lint }, rule: fallback-never-qualified }
  - { call: deploy, variants: "tools:deploy", rule: nested-variant-hint }
  - { type: /check, text: ran, rule: shell-inline }
