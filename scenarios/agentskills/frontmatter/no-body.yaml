title: A file may end at the closing line, with or without a newline
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy/SKILL.md: "---\nname: deploy\ndescription: {{about}}\n---\n"
  .agents/skills/bare/SKILL.md: "---\nname: bare\ndescription: {{about}}\n---"
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: fm-loose-fences }
  - { listing: { bare: .agents/skills/bare }, rule: fm-loose-fences }
