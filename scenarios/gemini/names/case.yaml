title: Names that differ in case are both listed, and both run the weaker
client: gemini
exact: true
tree:
  ~/.gemini/skills/upper: { skill: { name: Deploy } }
  .gemini/skills/deploy: skill
steps:
  - call: deploy
    runs: ~/.gemini/skills/upper
    listing: { Deploy: ~/.gemini/skills/upper, deploy: .gemini/skills/deploy }
    rule: invoke-first-of-any-case
  - { type: /deploy, runs: ~/.gemini/skills/upper, rule: invoke-first-of-any-case }
