title: Five folders are read, and Claude Code's is not among them
client: codex
exact: true
tree:
  .agents/skills/project: skill
  .codex/skills/project-own: skill
  ~/.agents/skills/personal: skill
  ~/.codex/skills/personal-own: skill
  /etc/codex/skills/admin: skill
  .claude/skills/foreign: skill
steps:
  - { menu: { project: .agents/skills/project }, rule: loc-project }
  - { menu: { personal: ~/.agents/skills/personal }, rule: loc-personal }
  - { menu: { admin: /etc/codex/skills/admin }, rule: loc-admin }
  - { menu: { project-own: .codex/skills/project-own }, rule: loc-codex-project }
  - { menu: { personal-own: ~/.codex/skills/personal-own }, rule: loc-codex-home }
  - { menu: { foreign: absent }, rule: loc-no-claude }
  - { menu: { skill-creator: bundled, skill-installer: bundled }, rule: loc-bundled }
