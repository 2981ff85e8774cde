title: After a reload the model is told only what changed, with the whole budget for it
client: claude-code
launch:
  env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "2000" }
  settings: { disableBundledSkills: true }
  plugin-dirs: [/kit]
exact: true
tree:
  /kit/skills/s{1..2}: { skill: { description: "{{about}} {{pad 1200}}" } }
steps:
  - { listing: { "kit:s1": /kit/skills/s1 }, rule: list-overflow }
  - change: { /kit/skills/s2: { skill: { description: "{{about}} {{pad 1200}}" } } }
    do: reload
    listing: { "kit:s1": /kit/skills/s1, "kit:s2": /kit/skills/s2@2 }
    says: { "kit:s2": "{{about}} {{pad 1200}}" }
    rule: life-announce
