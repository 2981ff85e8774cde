title: One setting switches every skill off
client: gemini
exact: true
controls: [deploy]
tree:
  ~/.gemini/skills/deploy: skill
steps:
  - {}
  - { change: { .gemini/settings.json: { json: { skills: { enabled: false } } } }, do: restart }
  - { call: deploy, runs: nothing, listing: { deploy: absent, skill-creator: absent }, rule: disable-all }
