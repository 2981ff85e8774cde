title: The string "false" switches the trust check off
client: gemini
launch: { untrusted: true }
exact: true
tree:
  .gemini/skills/lint: skill
  ~/.gemini/settings.json: { json: { security: { folderTrust: { enabled: "False" } } } }
steps:
  - { listing: { lint: .gemini/skills/lint }, rule: [trust-disabled, settings-boolean-text] }
