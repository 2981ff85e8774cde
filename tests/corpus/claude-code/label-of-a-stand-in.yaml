title: A label that a stand-in for a stronger copy shares with another skill
client: claude-code
tree:
  ~/.claude/skills/b: { skill: { disable-model-invocation: true } }
  .claude/skills/a: { skill: { name: shared } }
  .claude/skills/b: { skill: { name: shared } }
steps: [{ runs: nothing }, { call: shared }, { type: /shared }]
