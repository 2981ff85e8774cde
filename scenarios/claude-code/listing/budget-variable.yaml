title: The variable beats the setting, and a short description fills what room is left
client: claude-code
launch:
  env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "2000" }
  settings: { skillListingBudgetFraction: 1, disableBundledSkills: true }
exact: true
tree:
  .claude/skills/s{1..2}: { skill: { description: "{{about}} {{pad 1200}}" } }
  .claude/skills/s3: skill
steps:
  - { listing: { s1: .claude/skills/s1, s2: name-only }, rule: list-budget-variable }
  - { listing: { s3: .claude/skills/s3 }, rule: list-overflow-fills }
