title: A policy puts a notice in the place of each shell line, except in managed skills
client: claude-code
launch: { plugin-dirs: [/kit], add-dirs: [/shared] }
exact: true
others: [audit, "kit:lint", lint, page, survey, today]
tree:
  /etc/claude-code/managed-settings.json: { json: { disableSkillShellExecution: true } }
  .claude/settings.json: { json: { disableSkillShellExecution: false } }
  /etc/claude-code/.claude/skills/audit: { body: "!`echo ran`" }
  .claude/skills/survey: { body: "a !`touch x && echo ran` b\n```!\necho ran\n```" }
  ~/.claude/commands/today.md: { body: "!`echo ran`" }
  /shared/.claude/skills/page: { body: "!`echo ran`" }
  /kit/.claude-plugin/plugin.json: { json: { name: kit } }
  /kit/skills/lint: { body: "!`echo ran`" }
steps:
  - { type: /survey, text: "a [shell disabled] b\n[shell disabled]", rule: shell-disabled }
  - { type: /today, text: "[shell disabled]", rule: shell-disabled }
  - { type: /page, text: "[shell disabled]", rule: shell-disabled }
  - { type: "/kit:lint", text: "[shell disabled]", rule: shell-disabled }
  - { type: /audit, text: ran, rule: shell-disabled }
