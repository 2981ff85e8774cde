title: A file with CRLF line ends reads as one with LF does
client: claude-code
# https://github.com/anthropics/claude-code/issues/9716
takes: parsing
exact: true
others: [guarded]
tree:
  .claude/skills/unix/SKILL.md: "---\ndescription: {{about}}\n---\n{{body}}\n"
  .claude/skills/windows/SKILL.md: "---\r\ndescription: {{about}}\r\n---\r\n{{body}}\r\n"
  .claude/skills/guarded/SKILL.md: "---\r\ndisable-model-invocation: true\r\n---\r\n{{body}}\r\n"
  .claude/skills/bare/SKILL.md: "\r\n{{body}}\r\nmore\r\n"
steps:
  - says: { unix: "{{about}}", windows: "{{about}}", bare: "{{body}}" }
    listing: { guarded: absent }
    rule: fm-crlf
