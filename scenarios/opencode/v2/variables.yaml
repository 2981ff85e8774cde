title: Variables move and exclude the roots of OpenCode 2
client: opencode
launch: { env: { OPENCODE_CONFIG_DIR: "{{root}}/moved", OPENCODE_DISABLE_CLAUDE_CODE: "1", OPENCODE_DISABLE_PROJECT_CONFIG: "1" } }
exact: true
tree:
  /moved/skills/moved: skill
  ~/.config/opencode/skills/left: skill
  ~/.claude/skills/claude: skill
  .agents/skills/project: skill
steps:
  - { menu: { moved: /moved/skills/moved, left: absent }, rule: v2-user-directory }
  - { menu: { claude: absent, project: absent }, rule: v2-disabling-variables }
