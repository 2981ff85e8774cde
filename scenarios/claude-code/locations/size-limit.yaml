title: A file past the size limit does not load
client: claude-code
# Before its padding, each file has 51 bytes, and a line end after it.
exact: true
tree:
  .claude/skills/fits: { front: "description: {{about}}", body: "{{pad 999949}}" }
  .claude/skills/over: { front: "description: {{about}}", body: "{{pad 999950}}" }
  .claude/commands/large.md: { front: "description: {{about}}", body: "{{pad 1048525}}" }
  .claude/commands/larger.md: { front: "description: {{about}}", body: "{{pad 1048526}}" }
steps:
  - listing: { fits: .claude/skills/fits, over: absent, large: .claude/commands/large.md, larger: absent }
    rule: loc-size-limit
