title: The administrator's switch in a settings file
client: gemini
exact: true
controls: [deploy]
tree:
  .gemini/skills/deploy: skill
steps:
  - {}
  - change: { ~/.gemini/settings.json: { json: { admin: { skills: { enabled: false } } } } }
    do: restart
    listing: { deploy: absent }
    actual: { listing: { deploy: .gemini/skills/deploy } }
    rule: disable-by-admin
