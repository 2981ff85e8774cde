title: An added directory brings its own skills and commands, and none from around it
client: claude-code
launch: { add-dirs: [/team/shared-engineering] }
exact: true
tree:
  /team/shared-engineering/.claude/skills/incident-review: skill
  /team/shared-engineering/.claude/skills/architecture-check: skill
  /team/shared-engineering/.claude/commands/page.md: command
  /team/shared-engineering/ops/.claude/skills/below: skill
  /team/shared-engineering/ops/run.sh: ""
  /team/.claude/skills/above: skill
steps:
  - listing:
      incident-review: /team/shared-engineering/.claude/skills/incident-review
      architecture-check: /team/shared-engineering/.claude/skills/architecture-check
      page: /team/shared-engineering/.claude/commands/page.md
      above: absent
    rule: add-dir-loads
  - { type: /incident-review, runs: /team/shared-engineering/.claude/skills/incident-review, rule: add-dir-loads }
  - { read: /team/shared-engineering/ops/run.sh, listing: { below: absent }, rule: nested-inside-only }
