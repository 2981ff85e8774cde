title: In a project that is not trusted, only the folder's plain skill loads
client: claude-code
launch: { untrusted: true }
exact: true
others: [pack]
tree:
  .claude/skills/kit: skill
  .claude/skills/kit/.claude-plugin/plugin.json: { json: { name: kit } }
  .claude/skills/kit/skills/lint: skill
  ~/.claude/skills/own/.claude-plugin/plugin.json: { json: { name: own } }
  ~/.claude/skills/own/skills/pack: skill
steps:
  - listing: { kit: .claude/skills/kit, "kit:lint": absent, "own:pack": ~/.claude/skills/own/skills/pack }
    rule: skills-dir-trust
