title: A skill is no news because its cut description could now be shown whole
client: claude-code
versions: ">=2.1.309"
launch: { add-dirs: [/tools] }
exact: true
controls: [control]
others: [lint, "tools:lint"]
tree:
  ~/.claude/skills/control: skill
  .claude/settings.json: { json: { skillListingMaxDescChars: 100 } }
  .claude/skills/lint: skill
  /tools/.claude/skills/lint: { skill: { description: "{{about}} {{pad 200}}" } }
steps:
  - { cd: /tools, scoped: { "tools:lint": absent }, rule: life-announce }
