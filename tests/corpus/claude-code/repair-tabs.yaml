title: Tabs at two depths, in YAML that needs a repair
client: claude-code
tree:
  .claude/skills/a/SKILL.md: "---\nmetadata:\n\tteam:\n\t\towner: x\n\tmore: y\ndescription: >\n\t{{about}}\n\tfolded\n---\n{{body}}\n"
  .claude/skills/b/SKILL.md: "---\ndescription: |\n\t{{about}} first\n\t\tdeeper by a long way\n\tend\n---\n{{body}}\n"
steps: [{ runs: nothing }]
