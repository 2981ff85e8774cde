title: A `---` block after a heading is not frontmatter
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy/SKILL.md: ["# Deploy", "---", "name: deploy", "description: {{about}}", "---", "{{body}}"]
  .agents/skills/z-control: skill
steps:
  - { listing: { deploy: { any: [absent, unmarked] } }, rule: fm-first-line }
  - { listing: { deploy: absent }, rule: fm-no-fallback }
