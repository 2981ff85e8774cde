title: A file with a blank line before the frontmatter may or may not load
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy/SKILL.md: ["", "---", "name: deploy", "description: {{about}}", "---", "{{body}}"]
  .agents/skills/z-control: skill
steps:
  - { listing: { deploy: { any: [.agents/skills/deploy, unmarked, absent] } }, rule: fm-blank-line-first }
