title: Frontmatter that is a list or a string does not affect the other skills
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy: { front: "- name\n- description" }
  .agents/skills/string: { front: just text }
  .agents/skills/z-control: skill
steps:
  - { listing: { a-control: .agents/skills/a-control, z-control: .agents/skills/z-control }, rule: scan-isolation }
  - { listing: { deploy: absent }, rule: fm-no-fallback }
  - { listing: { string: absent }, rule: fm-no-fallback }
