title: A folder that settings add has no name of a skill that waits on paths
client: claude-code
tree:
  .claude/settings.local.json: { json: { permissions: { additionalDirectories: ["{{root}}/shared"] } } }
  .claude/skills/deploy: { skill: { paths: "*.ts" } }
  ~/.claude/skills/lint: { skill: { paths: "*.md" } }
  /shared/.claude/skills/deploy: skill
  /shared/.claude/commands/lint.md: command
  /shared/.claude/skills/ship: { skill: { paths: "*.md" } }
  /shared/.claude/commands/ship.md: command
steps: [{ runs: nothing }, { read: a.ts }]
