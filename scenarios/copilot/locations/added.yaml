title: An added directory brings one of its folders, and ranks higher than documented
client: copilot
launch: { add-dirs: [/library] }
exact: true
tree:
  /library/.github/skills/lint: skill
  /library/.agents/skills/other: skill
  /library/.github/skills/deploy: skill
  ~/.copilot/skills/deploy: skill
steps:
  - { menu: { lint: /library/.github/skills/lint, other: absent }, rule: loc-added }
  - menu: { deploy: ~/.copilot/skills/deploy }
    actual: { menu: { deploy: /library/.github/skills/deploy } }
    rule: order-scopes
