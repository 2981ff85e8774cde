title: Two extensions of one name keep the client from starting
client: gemini
exact: true
tree:
  .gemini/skills/lint: skill
  ~/.gemini/extensions/kit/gemini-extension.json: { json: { name: kit, version: 1.0.0 } }
steps:
  - { listing: { lint: .gemini/skills/lint }, rule: loc-workspace }
  - change: { ~/.gemini/extensions/kit-backup/gemini-extension.json: { json: { name: kit, version: 0.9.0 } } }
    do: restart
    listing: { lint: absent }
    rule: extension-duplicate
