title: A folder that is not trusted gives neither skills nor settings
client: gemini
launch: { untrusted: true }
exact: true
others: [mine]
tree:
  .gemini/skills/project: skill
  .agents/skills/shared: skill
  ~/.gemini/skills/mine: skill
  .gemini/settings.json: { json: { skills: { disabled: [mine] } } }
steps:
  - { listing: { project: absent, shared: absent }, rule: loc-trust }
  - { call: mine, runs: ~/.gemini/skills/mine, rule: settings-trust }
