title: A folder that one root reaches twice loads once
client: copilot
takes: scanning
exact: true
tree:
  .github/skills/deploy: skill
  .github/skills/alias: { link: deploy }
steps:
  - { menu: { deploy: .github/skills/deploy }, rule: link-either-route }
