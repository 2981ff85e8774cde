title: The frontmatter opens the file, between lines of three dashes
client: gemini
takes: parsing
exact: true
controls: [control]
tree:
  .gemini/skills/control: skill
  .gemini/skills/late/SKILL.md: ["", "---", "name: late", "description: {{about}}", "---", "{{body}}"]
  .gemini/skills/open/SKILL.md: ["---", "name: open", "description: {{about}}"]
  .gemini/skills/long/SKILL.md: ["---", "name: long", "description: {{about}}", "----", "{{body}}"]
steps:
  - { listing: { late: absent }, rule: fm-first-line }
  - { listing: { open: absent, long: absent }, rule: fm-fences }
