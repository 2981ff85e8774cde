title: Changes behind a link of the new folder, above it, and in the folder that was left
client: claude-code
tree:
  .claude/skills/lint: skill
  web/.claude/skills/ship: skill
  web/ui/.claude/skills/test/SKILL.md: { link: /store/test/SKILL.md }
  /store/test: skill
steps:
  - { runs: nothing }
  - cd: web/ui
  - change: { /store/test: skill }
  - change: { web/.claude/skills/ship: skill }
  - change: { .claude/skills/lint: skill }
