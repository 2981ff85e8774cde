title: The frontmatter opens the file, and need not be closed
client: opencode
takes: parsing
exact: true
tree:
  .agents/skills/late/SKILL.md: ["", "---", "name: late", "description: {{about}}", "---", "{{body}}"]
  .agents/skills/open/SKILL.md: ["---", "name: open", "description: {{about}}"]
  .agents/skills/tagged/SKILL.md: ["---yaml", "name: tagged", "description: {{about}}", "----", "{{body}}"]
steps:
  - { listing: { late: absent }, rule: fm-first-line }
  - { listing: { open: .agents/skills/open, tagged: .agents/skills/tagged }, rule: fm-fences }
