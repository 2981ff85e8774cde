title: A name or description that is not text costs the skill
client: opencode
takes: parsing
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/list: { front: "name: list\ndescription: [{{about}}]" }
  .agents/skills/2026-01-31: { front: "name: 2026-01-31\ndescription: {{about}}" }
steps:
  - { menu: { list: absent, 2026-01-31: absent }, rule: fm-text-only }
