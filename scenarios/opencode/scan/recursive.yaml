title: Every SKILL.md under a skills folder loads
client: opencode
takes: scanning
exact: true
others: [outer]
tree:
  .agents/skills/SKILL.md: skill
  .agents/skills/a/b/c/d/e/f/g/deep: skill
  .agents/skills/outer: skill
  .agents/skills/outer/node_modules/inner: skill
steps:
  - listing:
      skills: .agents/skills
      deep: .agents/skills/a/b/c/d/e/f/g/deep
      inner: .agents/skills/outer/node_modules/inner
    rule: scan-recursive
