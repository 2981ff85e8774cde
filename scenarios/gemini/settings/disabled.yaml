title: Both settings files can disable a skill, in any letter case
client: gemini
exact: true
controls: [control]
tree:
  .gemini/skills/control: skill
  ~/.gemini/settings.json: { json: { skills: { disabled: [one] } } }
  .gemini/settings.json: { json: { skills: { disabled: [two, THREE] } } }
  .gemini/skills/one: skill
  .gemini/skills/two: skill
  .gemini/skills/three: skill
steps:
  - { call: one, runs: nothing, listing: { one: absent, two: absent }, rule: [disable-by-name, settings-files] }
  - { menu: { three: absent }, rule: disable-any-case }
