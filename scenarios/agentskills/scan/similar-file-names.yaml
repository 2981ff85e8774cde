title: Only `SKILL.md` makes a directory a skill
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/backup/SKILL.md.bak: ["---", "name: backup", "description: {{about}}", "---", "{{body}}"]
  .agents/skills/old/OLD-SKILL.md: ["---", "name: old", "description: {{about}}", "---", "{{body}}"]
  .agents/skills/readme/README.md: ["---", "name: readme", "description: {{about}}", "---", "{{body}}"]
steps:
  - { listing: { backup: absent, old: absent, readme: absent }, rule: scan-other-files }
