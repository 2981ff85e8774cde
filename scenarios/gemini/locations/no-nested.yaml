title: Reading a file loads none of the skills beside it
client: gemini
exact: true
controls: [control]
tree:
  .gemini/skills/control: skill
  web/.gemini/skills/deploy: skill
  web/app.ts: text
steps:
  - { read: web/app.ts, listing: { deploy: absent }, rule: loc-no-nested }
