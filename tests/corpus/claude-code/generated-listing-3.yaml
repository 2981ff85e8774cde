title: A generated session
client: claude-code
launch:
  add-dirs:
  - /a/tools
tree:
  ~/.claude/skills/deploy/SKILL.md: skill
steps:
- { runs: nothing }
- change:
    /a/tools/.claude/skills/deploy/SKILL.md: "---\r\ndescription: {{about}} {{pad 1000}}\r\n---\r\n{{body}}\r\n"
  do: reload
