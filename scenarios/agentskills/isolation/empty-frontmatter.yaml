title: Empty frontmatter does not affect the other skills
client: agentskills
exact: true
controls: [a-control, z-control]
tree:
  .agents/skills/a-control: skill
  .agents/skills/deploy/SKILL.md: ["---", "---", "{{body}}"]
  .agents/skills/comment: { front: "# to do" }
  .agents/skills/z-control: skill
steps:
  - { listing: { a-control: .agents/skills/a-control, z-control: .agents/skills/z-control }, rule: scan-isolation }
  - { listing: { deploy: absent }, rule: fm-no-fallback }
  - { listing: { comment: absent }, rule: fm-no-fallback }
