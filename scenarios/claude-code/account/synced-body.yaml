title: On the user's machine, a synced body may be rendered or sent as written
client: claude-code
launch: { signed-in: true }
exact: true
others: ["anthropic-skills:survey", survey, local]
tree:
  ~/.claude/skills/synced/survey: { body: "!`echo ran` ${CLAUDE_PROJECT_DIR} $0" }
steps:
  - type: /survey now
    runs: ~/.claude/skills/synced/survey
    text: { any: ["ran /repo now", "!`echo ran` ${CLAUDE_PROJECT_DIR} now"] }
    rule: synced-body
