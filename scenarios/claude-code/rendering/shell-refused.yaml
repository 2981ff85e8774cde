title: A shell line that is denied, or not allowed, stops the whole skill
client: claude-code
exact: true
others: [denied, granted, own, partly, quoted, unasked]
tree:
  .claude/settings.json: { json: { permissions: { deny: ["Bash(echo secret *)"] } } }
  .claude/skills/unasked: { body: "!`echo fine` !`touch x && echo made`" }
  .claude/skills/granted: { skill: { allowed-tools: Bash(touch *) }, body: "!`touch x && echo made`" }
  .claude/skills/denied: { skill: { allowed-tools: Bash }, body: "!`touch x && echo secret word`" }
  .claude/skills/partly: { skill: { allowed-tools: Bash(touch x*) }, body: "!`touch x && touch y && echo made`" }
  .claude/skills/quoted: { skill: { allowed-tools: Bash(touch *) }, body: "!`touch 'x;y' 2>&1 && echo made`" }
  .claude/skills/own:
    skill: { allowed-tools: "Bash(touch ${CLAUDE_PROJECT_DIR}/y)" }
    body: "!`touch ${CLAUDE_PROJECT_DIR}/y && echo made`"
steps:
  - { type: /own, text: made, rule: sub-project-dir }
  - { type: /unasked, runs: nothing, rule: shell-refused }
  - { call: unasked, runs: nothing, rule: shell-refused }
  - { type: /granted, text: made, rule: shell-refused }
  - { type: /denied, runs: nothing, rule: shell-refused }
  - { type: /partly, runs: nothing, rule: shell-refused }
  - { type: /quoted, text: made, rule: shell-refused }
