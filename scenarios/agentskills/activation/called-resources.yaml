title: A skill that the model calls does not send its resource files
client: agentskills
exact: true
controls: [control, deploy]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: { body: "See [the guide](references/guide.md)." }
  .agents/skills/deploy/references/guide.md: "{{body}}"
  .agents/skills/deploy/NOTES.md: "{{body}}"
  .agents/skills/deploy/scripts/run.py: "# {{body}}"
  .agents/skills/deploy/assets/logo.png: "{{byte 89}}PNG{{byte 00}}{{byte FF}}"
steps:
  - { call: deploy, runs: .agents/skills/deploy, rule: invoke-no-resources }
