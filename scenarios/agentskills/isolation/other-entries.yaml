title: Files and directories that are not skills do not affect the skills
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/README.md: "# Skills of this project"
  .agents/skills/.DS_Store: "{{byte 00}}{{byte FF}}"
  .agents/skills/empty: folder
  .agents/skills/notes/todo.txt: later
  .agents/skills/z-control: skill
steps:
  - { listing: { a-control: .agents/skills/a-control, z-control: .agents/skills/z-control }, rule: scan-isolation }
