title: A variable and a setting name further folders
client: copilot
launch: { env: { COPILOT_SKILLS_DIRS: "{{root}}/first,{{root}}/second" } }
exact: true
tree:
  /first/deploy: skill
  /second/deploy: skill
  /second/lint: skill
  /third/lint: skill
  /third/test: skill
  ~/.copilot/settings.json: { json: { skillDirectories: ["{{root}}/third"] } }
steps:
  - { menu: { deploy: /first/deploy, lint: /second/lint, test: /third/test }, rule: loc-custom }
