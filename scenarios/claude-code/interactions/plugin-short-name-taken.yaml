title: A plugin's short name keeps out a skill that waited on its paths
client: claude-code
launch: { plugin-dirs: [/plugin] }
exact: true
others: ["plugin:lint"]
tree:
  /plugin/skills/lint: skill
  .claude/skills/lint: { skill: { paths: "**/*.ts" } }
  web/.claude/skills/lint: skill
steps:
  - { read: web/app.ts, listing: { lint: absent, "web:lint": web/.claude/skills/lint }, rule: plugin-short-name-taken }
  - { type: /lint, runs: /plugin/skills/lint, rule: plugin-short-name-taken }
