title: A control character in a shell command keeps its skill from running
client: claude-code
exact: true
others: [hidden, plain]
tree:
  .claude/skills/hidden: { body: "!`echo a{{byte 01}}b`" }
  .claude/skills/plain: { body: "!`echo ab`" }
steps:
  - { type: /hidden, runs: nothing, rule: shell-control-character }
  - { type: /plain, runs: .claude/skills/plain, text: ab, rule: shell-control-character }
