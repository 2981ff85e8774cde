title: A file that is not UTF-8 does not affect the others
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy/SKILL.md: "---\nname: deploy\ndescription: {{about}} caf{{byte E9}}\n---\n{{body}} {{byte E9}}\n"
  .agents/skills/z-control: skill
steps:
  - { listing: { a-control: .agents/skills/a-control, z-control: .agents/skills/z-control }, rule: scan-isolation }
  - { listing: { deploy: { any: [absent, .agents/skills/deploy] } }, rule: fm-undefined-input }
