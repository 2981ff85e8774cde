title: When the winner is kept from the model, the model gets the loser
client: claude-code
exact: true
others: [lint, lore]
tree:
  ~/.claude/skills/deploy: { skill: { disable-model-invocation: true } }
  .claude/skills/deploy: skill
  ~/.claude/skills/lore: { skill: { user-invocable: false } }
  .claude/skills/lore: skill
  ~/.claude/skills/lint: { skill: { paths: "**/*.ts" } }
  .claude/skills/lint: skill
  ~/.claude/skills/tidy: skill
  .claude/skills/tidy: skill
  .claude/settings.json: { json: { skillOverrides: { tidy: "off" } } }
steps:
  - { listing: { deploy: .claude/skills/deploy }, rule: prec-model-gets-loser }
  - { call: deploy, runs: .claude/skills/deploy, rule: prec-model-gets-loser }
  - { type: /deploy, runs: ~/.claude/skills/deploy, rule: prec-model-gets-loser }
  - { type: /lore, runs: nothing, rule: prec-model-gets-loser }
  - { type: /lint, runs: .claude/skills/lint, rule: paths-gate }
  - { type: /tidy, runs: nothing, listing: { tidy: absent }, rule: override-states }
