title: Moving to the working directory changes nothing
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  .claude/skills/deploy: { skill: { paths: "*.ts" } }
steps:
  - { cd: /repo, listing: { deploy: absent }, rule: cd-keeps-old }
