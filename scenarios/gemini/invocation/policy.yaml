title: A policy denies one skill
client: gemini
exact: true
others: [lint]
tree:
  .gemini/skills/lint: skill
  .gemini/skills/deploy: skill
  ~/.gemini/policies/skills.toml: ["[[rule]]", 'toolName = "activate_skill"', "argsPattern = '\"name\":\"deploy\"'", 'decision = "deny"', "priority = 100"]
steps:
  - { call: deploy, runs: nothing, listing: { deploy: .gemini/skills/deploy }, rule: tool-policy }
  - { type: /deploy, runs: nothing, rule: tool-policy }
  - { call: lint, runs: .gemini/skills/lint, rule: tool-policy }
