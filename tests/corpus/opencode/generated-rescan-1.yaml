title: A generated session
client: opencode
tree:
  ~/.opencode/skills/test/SKILL.md: skill
  ~/.opencode/skills/docs/SKILL.md: |
    ---
    description: {{about}}
    author: Some: Team
    name: docs
    ---
    {{body}}
steps:
- { runs: nothing }
- do: reload
