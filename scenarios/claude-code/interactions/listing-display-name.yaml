title: A frontmatter `name` is listed after the directory name, and uses the budget
client: claude-code
versions: ">=2.1.359"
launch:
  # The list keeps the bundled skills out. The two descriptions alone would fit.
  sdk-skills: [s1, s2]
  env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "1000" }
exact: true
others: [a-display-name-that-is-long-enough-to-displace-a-description]
tree:
  .claude/skills/s1: { skill: { name: a-display-name-that-is-long-enough-to-displace-a-description, description: "{{about}} {{pad 470}}" } }
  .claude/skills/s2: { skill: { description: "{{about}} {{pad 470}}" } }
steps:
  - { listing: { s1: .claude/skills/s1, s2: .claude/skills/s2 }, says: { s2: "{{about}} {{pad 446}}…" }, rule: list-display-name }
