title: System settings override the user's, which override the system defaults
client: gemini
exact: true
tree:
  .gemini/skills/lint: skill
  .gemini/skills/draft: skill
  /etc/gemini-cli/system-defaults.json: { json: { skills: { disabled: [draft] } } }
  ~/.gemini/settings.json: { json: { skills: { enabled: false } } }
  /etc/gemini-cli/settings.json: { json: { skills: { enabled: true } } }
steps:
  - { listing: { lint: .gemini/skills/lint, draft: absent }, rule: settings-system }
