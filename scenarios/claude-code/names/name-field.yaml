title: The frontmatter name is a second name for a skill, and none for a command file
client: claude-code
exact: true
others: [second]
tree:
  .claude/skills/deploy-staging: { skill: { name: deploy } }
  .claude/commands/tidy.md: { skill: { name: clean } }
  .claude/skills/by-folder: { skill: { name: first } }
  .claude/skills/by-field: { skill: { name: second } }
  .claude/settings.json: { json: { skillOverrides: { by-folder: "off", second: "off" } } }
steps:
  - { menu: { deploy: .claude/skills/deploy-staging, deploy-staging: absent }, rule: name-frontmatter }
  - { type: /deploy, runs: .claude/skills/deploy-staging, rule: name-frontmatter }
  - { type: /deploy-staging, runs: .claude/skills/deploy-staging, rule: name-frontmatter }
  - { call: deploy, args: now, runs: .claude/skills/deploy-staging, rule: name-frontmatter }
  - listing: { deploy-staging: .claude/skills/deploy-staging, by-folder: absent, by-field: .claude/skills/by-field }
    rule: name-listed-by-folder
  - { type: /clean, runs: nothing, menu: { tidy: .claude/commands/tidy.md }, rule: name-command-no-field }
