title: Letter case and Unicode form tell two names apart
client: claude-code
exact: true
others: [Deploy, "cafe\u0301", "café", deploy]
tree:
  .claude/skills/Deploy: skill
  .claude/skills/deploy: skill
  ".claude/skills/caf\u00E9": skill
  ".claude/skills/cafe\u0301": skill
steps:
  - { type: /Deploy, runs: .claude/skills/Deploy, rule: name-exact }
  - { type: /DEPLOY, runs: nothing, rule: name-exact }
  - { call: DEPLOY, runs: nothing, rule: name-exact }
  - { type: "/caf\u00E9", runs: ".claude/skills/caf\u00E9", rule: name-exact }
  - { type: "/cafe\u0301", runs: ".claude/skills/cafe\u0301", rule: name-exact }
