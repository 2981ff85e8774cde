title: The user and the repository can each switch skills off
client: copilot
exact: true
controls: [control]
tree:
  ~/.copilot/skills/control: skill
  ~/.copilot/settings.json: { json: { disabledSkills: [deploy] } }
  .github/copilot/settings.json: { json: { disabledSkills: [lint] } }
  .github/skills/deploy: skill
  .github/skills/lint: skill
steps:
  - { type: /deploy, runs: nothing, menu: { deploy: absent }, listing: { deploy: absent }, rule: config-disable }
  - { call: lint, runs: nothing, listing: { lint: absent }, rule: config-repository }
