title: An SDK's list of skills limits the model, not the user
client: claude-code
launch: { sdk-skills: [deploy, fancy, "kit:lint"], plugin-dirs: [/kit] }
exact: true
others: [audit, fancy, "kit:pack", other]
tree:
  .claude/skills/deploy: skill
  .claude/skills/audit: { skill: { name: fancy } }
  .claude/skills/other: skill
  /kit/skills/lint: { skill: { name: ~ } }
  /kit/skills/pack: { skill: { name: ~ } }
steps:
  - listing: { deploy: .claude/skills/deploy, other: absent, "kit:lint": /kit/skills/lint, "kit:pack": absent }
    rule: sdk-skills-option
  - { listing: { audit: absent }, rule: sdk-skills-name-field }
  - { call: other, runs: nothing, rule: sdk-skills-option }
  - { type: /other, runs: .claude/skills/other, rule: sdk-skills-option }
