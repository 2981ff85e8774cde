title: A generated session
client: copilot
launch:
  add-dirs:
  - /one
  env:
    SKILL_CHAR_BUDGET: '807'
tree:
  /one/.github/skills/deploy/SKILL.md: |
    ---
    name: "two  words"
    description: {{about}}
    ---
    {{body}}
steps:
- { runs: nothing }
