title: An invalid managed restriction is enforced, and valid entries beside an invalid one count
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
tree:
  .claude/skills/a: skill
  /kit/skills/lint: skill
  /etc/claude-code/managed-settings.json: { json: { disableBundledSkills: "yes", enabledPlugins: { kit@inline: false, other@m: 5 } } }
steps:
  - { menu: { a: .claude/skills/a, simplify: absent, "kit:lint": absent }, rule: settings-fail-closed }
