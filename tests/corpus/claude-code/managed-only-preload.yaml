title: Where only managed rules count, a plugin's subagent prefers its own skill to the project's
client: claude-code
launch: { plugin-dirs: [/kit] }
tree:
  /etc/claude-code/managed-settings.json: { json: { allowManagedPermissionRulesOnly: true } }
  /kit/agents/helper.md: { skill: { skills: [a, b, c] } }
  /kit/skills/a: skill
  /kit/skills/b: skill
  .claude/skills/a: skill
  ~/.claude/skills/b: skill
  .claude/skills/c: skill
steps: [{ runs: nothing }, { delegate: "kit:helper" }]
