title: Denying the tool takes every skill from the model
client: claude-code
exact: true
others: [deploy]
tree:
  ~/.claude/settings.json: { json: { permissions: { deny: [Skill] } } }
  .claude/skills/deploy: skill
steps:
  - { call: deploy, runs: nothing, listing: { deploy: absent }, rule: perm-deny-all }
  - { type: /deploy, runs: .claude/skills/deploy, rule: perm-deny-all }
