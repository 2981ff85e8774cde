title: Only a fully qualified emoji sequence keeps its joiners and variation selectors
client: claude-code
exact: true
tree:
  .claude/skills/redundant: { skill: { description: "{{about}} \u26A1\uFE0F fast" } }
  .claude/skills/qualified: { skill: { description: "{{about}} \u26A0\uFE0F 1\uFE0F\u20E3 \u2764\uFE0F\u200D\U0001F525" } }
  .claude/skills/joined: { skill: { description: "{{about}} \U0001F525\u200D\U0001F525" } }
steps:
  - listing: { redundant: .claude/skills/redundant }
    says:
      redundant: "{{about}} \u26A1  fast"
      qualified: "{{about}} \u26A0\uFE0F 1\uFE0F\u20E3 \u2764\uFE0F\u200D\U0001F525"
      joined: "{{about}} \U0001F525 \U0001F525"
    rule: list-one-line
