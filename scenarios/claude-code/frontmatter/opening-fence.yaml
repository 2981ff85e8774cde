title: Frontmatter counts only if the first line is three dashes
client: claude-code
takes: parsing
exact: true
tree:
  .claude/skills/spaces/SKILL.md: ["--- \t", "", "description: {{about}}", "---  ", "{{body}}"]
  .claude/skills/blank/SKILL.md: ["", "---", "description: {{about}}", "---", "{{body}}"]
  .claude/skills/indented/SKILL.md: [" ---", "description: {{about}}", "---", "{{body}}"]
  .claude/skills/tagged/SKILL.md: ["--- {{body}}", "description: {{about}}", "---"]
  .claude/skills/four/SKILL.md: ["----", "description: {{about}}", "---", "{{body}}"]
  .claude/skills/comment/SKILL.md: ["{{body}}", "---", "description: {{about}}", "---"]
steps:
  - says:
      spaces: "{{about}}"
      blank: "---"
      indented: "---"
      tagged: "--- {{body}}"
      four: "----"
      comment: "{{body}}"
    rule: fm-first-line
