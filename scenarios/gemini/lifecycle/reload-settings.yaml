title: A reload applies a new list of disabled skills
client: gemini
exact: true
controls: [control]
tree:
  .gemini/skills/control: skill
  .gemini/skills/deploy: skill
steps:
  - change: { .gemini/settings.json: { json: { skills: { disabled: [deploy] } } } }
    do: reload
    listing: { deploy: absent }
    rule: life-reload-settings
