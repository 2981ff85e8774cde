title: Reading a file loads none of the skills beside it
client: opencode
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  web/.opencode/skills/deploy: skill
  web/app.ts: text
steps:
  - { read: web/app.ts, listing: { deploy: absent }, rule: walk-not-down }
