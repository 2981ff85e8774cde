title: A reload and an extension's new skill
client: gemini
exact: true
others: [old]
tree:
  ~/.gemini/extensions/kit/gemini-extension.json: { json: { name: kit, version: 1.0.0 } }
  ~/.gemini/extensions/kit/skills/old: skill
steps:
  - change: { ~/.gemini/extensions/kit/skills/new: skill }
    do: reload
    listing: { new: ~/.gemini/extensions/kit/skills/new }
    actual: { listing: { new: absent } }
    rule: life-reload-extensions
  - { do: restart, listing: { new: ~/.gemini/extensions/kit/skills/new }, rule: loc-extension }
