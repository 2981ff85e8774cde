title: A project's skill-folder plugin follows links only within the project
client: claude-code
exact: true
others: [far, "kit:far", near, other]
tree:
  .claude/skills/kit/.claude-plugin/plugin.json: { json: { name: kit } }
  .claude/skills/kit/skills/far: { link: /store/far }
  .claude/skills/kit/skills/near: { link: /repo/shared/near }
  ~/.claude/skills/own/.claude-plugin/plugin.json: { json: { name: own } }
  ~/.claude/skills/own/skills/other: { link: /store/other }
  /store/far: skill
  /store/other: skill
  shared/near: skill
steps:
  - listing: { "kit:far": absent, "kit:near": shared/near, "own:other": /store/other }
    rule: skills-dir-links
