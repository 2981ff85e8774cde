title: Skill folders that are plugins follow the working directory
client: claude-code
exact: true
others: ["old:lint"]
tree:
  .claude/skills/old/.claude-plugin/plugin.json: { json: { name: old } }
  .claude/skills/old/skills/lint: skill
  /next/.claude/skills/new/.claude-plugin/plugin.json: { json: { name: new } }
  /next/.claude/skills/new/skills/lint: skill
steps:
  - { cd: /next, listing: { "new:lint": /next/.claude/skills/new/skills/lint }, rule: skills-dir-after-cd }
  - { call: "old:lint", runs: nothing, rule: skills-dir-after-cd }
