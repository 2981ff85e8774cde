title: A project that .claude.json records as untrusted gives no skill-directory plugin
client: claude-code
exact: true
tree:
  .claude/skills/a: skill
  .claude/skills/kit/.claude-plugin/plugin.json: { json: { name: kit } }
  .claude/skills/kit/skills/lint: skill
  ~/.claude.json: { json: { projects: { "{{root}}/repo": { hasTrustDialogAccepted: false } } } }
steps:
  - { menu: { a: .claude/skills/a, "kit:lint": absent }, rule: [trust-recorded, skills-dir-trust] }
