title: Bare mode loads nothing from a folder that settings add
client: claude-code
launch: { bare: true, add-dirs: [/tools] }
tree:
  .claude/settings.local.json: { json: { permissions: { additionalDirectories: ["{{root}}/shared"] } } }
  /shared/.claude/skills/lint: skill
  /tools/.claude/skills/ship: skill
steps: [{ runs: nothing }]
