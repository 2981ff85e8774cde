title: A skill marked as a fallback steps aside for a plugin's skill
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
others: ["kit:page", "kit:quiet", "kit:tidy"]
tree:
  /kit/.claude-plugin/plugin.json: { json: { name: kit } }
  /kit/skills/lint: { skill: { name: ~ } }
  /kit/skills/tidy: { skill: { name: ~ } }
  /kit/skills/quiet: { skill: { disable-model-invocation: true } }
  /kit/commands/page.md: command
  .claude/skills/lint: { skill: { fallback: true } }
  .claude/skills/tidy: { skill: { fallback: false, display-name: Neat, default-enabled: false } }
  .claude/skills/quiet: { skill: { fallback: true } }
  .claude/skills/page: { skill: { fallback: true } }
  .claude/skills/alone: { skill: { fallback: true } }
steps:
  - listing:
      lint: absent
      kit:lint: /kit/skills/lint
      tidy: .claude/skills/tidy
      quiet: .claude/skills/quiet
      page: .claude/skills/page
      alone: .claude/skills/alone
    menu: { lint: absent, tidy: .claude/skills/tidy, Neat: absent }
    rule: prec-fallback
