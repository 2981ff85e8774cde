title: A description written as a block is read whole
client: claude-code
# https://github.com/anthropics/claude-code/issues/12971
takes: parsing
exact: true
tree:
  .claude/skills/literal: { front: "description: |\n  {{about}} as written" }
  .claude/skills/folded: { front: "description: >-\n  {{about}} first\n  second" }
  .claude/skills/plain: { front: "description: {{about}} first\n  second\nmetadata:\n  last: key" }
steps:
  - says: { literal: "{{about}} as written", folded: "{{about}} first second", plain: "{{about}} first second" }
    rule: fm-optional
