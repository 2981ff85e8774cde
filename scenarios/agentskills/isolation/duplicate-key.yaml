title: A duplicate key or a tab in the YAML does not affect the other skills
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy: { front: "name: deploy\ndescription: {{about}}\ndescription: {{about}}" }
  .agents/skills/tab: { front: "name: tab\ndescription: {{about}}\nmetadata:\n\towner: me" }
  .agents/skills/z-control: skill
steps:
  - { listing: { a-control: .agents/skills/a-control, z-control: .agents/skills/z-control }, rule: scan-isolation }
  - { listing: { deploy: { any: [absent, unmarked, .agents/skills/deploy] } }, rule: fm-undefined-input }
  - { listing: { tab: { any: [.agents/skills/tab, unmarked, absent] } }, rule: fm-undefined-input }
