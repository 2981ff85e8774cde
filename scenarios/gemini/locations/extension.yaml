title: An extension brings skills, which lose to the user's
client: gemini
exact: true
tree:
  ~/.gemini/extensions/tools/gemini-extension.json: { json: { name: kit, version: 1.0.0 } }
  ~/.gemini/extensions/tools/skills/audit: skill
  ~/.gemini/extensions/tools/skills/deploy: skill
  ~/.gemini/skills/deploy: skill
steps:
  - { listing: { audit: ~/.gemini/extensions/tools/skills/audit }, rule: loc-extension }
  - { listing: { deploy: ~/.gemini/skills/deploy }, rule: rank-extension }
  - { type: /audit, runs: nothing, rule: typed-extension-prefix }
  - { type: "/kit:audit", runs: ~/.gemini/extensions/tools/skills/audit, rule: typed-extension-prefix }
