title: A description gets in if it fits to the character, at three characters a token
client: claude-code
launch:
  # The list keeps the bundled skills out, so the whole budget of 3,000 characters is for these three.
  sdk-skills: [s1, s2, s3]
  settings: { skillListingBudgetFraction: 0.001 }
exact: true
tree:
  .claude/skills/s1: { skill: { description: "{{about}} {{pad 1476}}" } }
  .claude/skills/s2: { skill: { description: "{{about}} {{pad 1477}}" } }
  .claude/skills/s3: { skill: { description: "{{about}} {{pad 1476}}" } }
steps:
  - listing: { s1: .claude/skills/s1, s2: name-only, s3: .claude/skills/s3 }
    rule: [list-budget-setting, list-overflow-fills]
