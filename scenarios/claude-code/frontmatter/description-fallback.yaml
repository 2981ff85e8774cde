title: With no description, the first line of the body serves
client: claude-code
takes: parsing
exact: true
tree:
  .claude/skills/plain/SKILL.md: ["---", "name: plain", "---", "", "  {{body}} first", "second"]
  .claude/skills/blank: { front: 'description: "  "' }
  .claude/skills/unset: { front: "description: Null" }
  .claude/skills/far/SKILL.md: ["---", "x: {{pad 4078}}", "---", "{{body}} after a long block"]
  .claude/skills/farther: { front: "x: {{pad 5000}}\ndescription: {{about}}" }
  .claude/skills/late/SKILL.md: ["{{body}}", "{{pad 5000}}"]
  .claude/skills/heading/SKILL.md: ["### {{body}} ##"]
  .claude/skills/tag/SKILL.md: ["#{{body}}"]
  .claude/skills/fits/SKILL.md: ["{{body}} {{pad 86}}"]
  .claude/skills/over/SKILL.md: ["{{body}} {{pad 87}}"]
steps:
  - says: { plain: "{{body}} first", blank: "{{body}}", unset: "{{body}}" }
    rule: fm-description-fallback
  - says: { far: "{{body}} after a long block", farther: "{{about}}", late: "{{body}}" }
    rule: fm-description-fallback
  - says: { heading: "{{body}} ##", tag: "#{{body}}", fits: "{{body}} {{pad 86}}", over: "{{body}} {{pad 83}}..." }
    rule: fm-description-cut
