title: A forked skill's body goes to a subagent, and not into the conversation
client: claude-code
exact: true
others: [inline, research]
tree:
  .claude/skills/research: { skill: { context: fork }, body: "Study $ARGUMENTS" }
  .claude/skills/inline: { skill: { context: inline } }
steps:
  - { type: /research caching, text: Study caching, context: nothing, rule: invoke-fork }
  - { call: research, args: logging, text: Study logging, context: nothing, rule: invoke-fork }
  - { type: /inline, context: .claude/skills/inline, rule: invoke-fork }
