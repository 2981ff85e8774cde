title: User settings can move the configuration directory, and a project's cannot
client: claude-code
exact: true
tree:
  .claude/skills/a: skill
  ~/.claude/skills/default: skill
  /work/skills/work: skill
  /other/skills/other: skill
  ~/.claude/settings.json: { json: { env: { CLAUDE_CONFIG_DIR: "{{root}}/work" } } }
  /work/settings.json: { json: { skillOverrides: { a: "off" } } }
  .claude/settings.json: { json: { env: { CLAUDE_CONFIG_DIR: "{{root}}/other", CLAUDE_CODE_SAFE_MODE: "1" } } }
steps:
  - { menu: { work: /work/skills/work, a: absent, default: absent, other: absent }, rule: settings-env-project }
