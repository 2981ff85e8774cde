title: A binary `SKILL.md` does not affect the others
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy/SKILL.md: "{{byte FF}}{{byte FE}}-{{byte 00}}-{{byte 00}}-{{byte 00}}{{byte 00}}{{byte D8}}{{byte 89}}"
  .agents/skills/z-control: skill
steps:
  - { listing: { a-control: .agents/skills/a-control, z-control: .agents/skills/z-control }, rule: scan-isolation }
  - { listing: { deploy: { any: [absent, unmarked] } }, rule: fm-undefined-input }
