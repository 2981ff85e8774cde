title: A subagent preloads from all that the model could be told of, but for renamed skills
client: claude-code
versions: ">=2.1.309"
launch: { add-dirs: [/tools], sdk-skills: [], settings: { permissions: { deny: [Skill] } } }
exact: true
others: [check, deploy, "tools:deploy"]
tree:
  ~/.claude/skills/check: skill
  .claude/skills/check: { skill: { name: lint } }
  .claude/skills/deploy: { skill: { disable-model-invocation: true } }
  /tools/.claude/skills/deploy: skill
  .claude/agents/helper.md: { skill: { skills: [lint, deploy] } }
steps:
  - { delegate: helper, runs: [.claude/agents/helper.md, .claude/skills/check], rule: agent-preload-model-off }
