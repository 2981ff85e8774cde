title: A byte order mark does not hide the frontmatter
client: claude-code
takes: parsing
exact: true
tree:
  .claude/skills/marked/SKILL.md: ["\uFEFF---", "description: {{about}}", "---", "{{body}}"]
  .claude/skills/twice/SKILL.md: ["\uFEFF\uFEFF---", "description: {{about}}", "---", "{{body}}"]
steps:
  - { says: { marked: "{{about}}", twice: "---" }, rule: fm-bom }
