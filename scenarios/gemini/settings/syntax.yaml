title: A trailing comma or a byte order mark in settings keeps the client from starting
client: gemini
launch: { untrusted: true }
exact: true
tree:
  ~/.gemini/skills/lint: skill
steps:
  - { listing: { lint: ~/.gemini/skills/lint }, rule: loc-user }
  - { change: { .gemini/settings.json: '{ "ui": {}, }' }, do: restart, listing: { lint: absent }, rule: settings-syntax }
  - change: { .gemini/settings.json: "{{byte EF}}{{byte BB}}{{byte BF}}{}" }
    do: restart
    listing: { lint: absent }
    rule: settings-syntax
