title: A generated session
client: copilot
launch:
  env:
    SKILL_CHAR_BUDGET: '230'
tree:
  ~/.agents/skills/docs/SKILL.md: skill
steps:
- { runs: nothing }
