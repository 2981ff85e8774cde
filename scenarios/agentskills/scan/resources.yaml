title: The resource files of a skill are not skills
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: skill
  .agents/skills/deploy/README.md: { skill: { name: readme } }
  .agents/skills/deploy/references/guide.md: { skill: { name: guide } }
  .agents/skills/deploy/scripts/run.sh: "exit 0"
  .agents/skills/deploy/assets/logo.png: "{{byte 89}}PNG{{byte 00}}{{byte FF}}"
steps:
  - { listing: { deploy: .agents/skills/deploy, readme: absent, guide: absent }, rule: scan-other-files }
