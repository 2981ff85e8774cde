title: Frontmatter needs its closing line
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy/SKILL.md: ["---", "name: deploy", "description: {{about}}"]
  .agents/skills/z-control: skill
steps:
  - { listing: { deploy: { any: [absent, unmarked] } }, rule: fm-fences }
  - { listing: { deploy: absent }, rule: fm-bad-yaml }
