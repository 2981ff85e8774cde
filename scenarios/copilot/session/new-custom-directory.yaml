title: A reload finds a custom directory that did not exist at startup
client: copilot
exact: true
launch:
  env: { COPILOT_SKILLS_DIRS: "{{root}}/exported" }
tree:
  .github/skills/deploy: skill
  ~/.copilot/settings.json: { json: { skillDirectories: ["{{root}}/configured"] } }
steps:
  - { menu: { deploy: .github/skills/deploy }, rule: loc-project }
  - change: { /exported/lint: skill, /configured/docs: skill }
    do: reload
    menu: { lint: /exported/lint, docs: /configured/docs }
    rule: [loc-custom, live-reload]
  - { type: /lint, runs: /exported/lint, rule: loc-custom }
