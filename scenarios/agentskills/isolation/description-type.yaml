title: A description that is not a string does not affect the other skills
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy: { front: "name: deploy\ndescription:\n  - {{about}}" }
  .agents/skills/number: { front: "name: number\ndescription: 42" }
  .agents/skills/z-control: skill
steps:
  - { listing: { a-control: .agents/skills/a-control, z-control: .agents/skills/z-control }, rule: scan-isolation }
  - { listing: { deploy: { any: [absent, .agents/skills/deploy, unmarked] } }, rule: fm-undefined-input }
  - { listing: { number: { any: [absent, unmarked, .agents/skills/number] } }, rule: fm-undefined-input }
