title: A linked skill may or may not load
client: cursor
exact: true
controls: [control]
tree:
  .cursor/skills/control: skill
  /store/deploy: skill
  .cursor/skills/deploy: { link: /store/deploy }
steps:
  - { listing: { deploy: { any: [/store/deploy, absent] } }, rule: scan-links }
