title: A skill whose command is taken gets a number
client: gemini
exact: true
others: [deploy]
tree:
  .gemini/skills/plan: skill
  .gemini/skills/deploy: skill
  .gemini/commands/deploy.toml: 'prompt = "Ship it."'
steps:
  - { type: /plan1, runs: .gemini/skills/plan, listing: { plan: .gemini/skills/plan }, rule: typed-numbered }
  - { type: /deploy, runs: nothing, rule: typed-beside-command }
  - { type: /deploy1, runs: .gemini/skills/deploy, rule: typed-beside-command }
