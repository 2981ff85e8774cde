title: A name that is not a string does not affect the other skills
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/404: { front: "name: 404\ndescription: {{about}}" }
  .agents/skills/z-control: skill
steps:
  - { listing: { a-control: .agents/skills/a-control, z-control: .agents/skills/z-control }, rule: scan-isolation }
  - { listing: { "404": { any: [.agents/skills/404, absent] } }, rule: fm-undefined-input }
