title: A variable keeps all other clients' folders out
client: opencode
launch: { env: { OPENCODE_DISABLE_EXTERNAL_SKILLS: "1" } }
exact: true
tree:
  .claude/skills/one: skill
  ~/.agents/skills/two: skill
  .opencode/skills/three: skill
steps:
  - { listing: { one: absent, two: absent, three: .opencode/skills/three }, rule: off-external }
