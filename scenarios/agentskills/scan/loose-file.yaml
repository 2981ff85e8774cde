title: A Markdown file directly in a skills directory is not a skill
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy.md: { skill: { name: deploy } }
steps:
  - { listing: { deploy: absent }, rule: scan-no-loose-files }
