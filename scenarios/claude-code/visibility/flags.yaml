title: Two frontmatter keys say who may invoke a skill
client: claude-code
exact: true
others: [release]
tree:
  .claude/skills/deploy: { skill: { disable-model-invocation: true } }
  .claude/skills/legacy: { skill: { user-invocable: false } }
  .claude/commands/release.md: { body: Call the deploy skill. }
steps:
  - { listing: { deploy: absent }, menu: { deploy: .claude/skills/deploy }, rule: invoke-model-off }
  - { call: deploy, runs: nothing, rule: invoke-model-off }
  - { type: /release, call: deploy, runs: .claude/commands/release.md, rule: invoke-model-off }
  - { type: /deploy, runs: .claude/skills/deploy, rule: invoke-model-off }
  - { listing: { legacy: .claude/skills/legacy }, menu: { legacy: absent }, rule: invoke-user-off }
  - { type: /legacy, runs: nothing, rule: invoke-user-off }
  - { call: legacy, runs: .claude/skills/legacy, rule: invoke-user-off }
