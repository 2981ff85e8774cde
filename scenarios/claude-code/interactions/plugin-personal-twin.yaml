title: A personal link to a plugin's skill takes its place, and a project's does not
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
tree:
  /kit/skills/lint: skill
  /kit/skills/test: skill
  ~/.claude/skills/lint: { link: /kit/skills/lint }
  .claude/skills/test: { link: /kit/skills/test }
steps:
  - listing: { lint: /kit/skills/lint, "kit:lint": absent, test: /kit/skills/test, "kit:test": /kit/skills/test }
    rule: plugin-personal-twin
