title: Switching the project's settings off leaves its .agents skills
client: opencode
launch: { env: { OPENCODE_DISABLE_PROJECT_CONFIG: "1" } }
exact: true
tree:
  .opencode/skills/own: skill
  .agents/skills/shared: skill
  opencode.json: { json: { permission: { skill: deny } } }
steps:
  - { listing: { own: absent, shared: .agents/skills/shared }, rule: off-project }
