title: Settings may have comments
client: gemini
exact: true
controls: [control]
tree:
  .gemini/skills/control: skill
  .gemini/settings.json: ["// Not ready yet.", '{ "skills": { "disabled": ["draft"] } }']
  .gemini/skills/draft: skill
steps:
  - { listing: { draft: absent }, rule: settings-comments }
