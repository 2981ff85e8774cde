title: The first three dashes close the frontmatter, wherever they stand
client: claude-code
takes: parsing
exact: true
tree:
  .claude/skills/dash: { front: "description: {{about}} --- more\ndisable-model-invocation: true" }
  .claude/skills/quoted: { front: 'description: "some --- {{about}}"' }
  .claude/skills/comment: { front: "# --- {{about}} keys\ndescription: lost" }
  .claude/skills/table: { front: "description: |\n  {{about}} a|b\n  ---|---" }
  .claude/skills/indented/SKILL.md: ["---", "description: {{about}}", "  ---", "{{body}}"]
  .claude/skills/four/SKILL.md: ["---", "name: four", "---- {{body}}"]
  .claude/skills/unclosed/SKILL.md: ["---", "description: {{about}}", "...", "{{body}}"]
steps:
  - says:
      dash: "{{about}}"
      quoted: '{{about}}"'
      comment: "{{about}} keys"
      table: "{{about}} a|b"
      indented: "{{about}}"
      four: "- {{body}}"
      unclosed: "---"
    rule: fm-closes-anywhere
