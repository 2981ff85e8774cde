title: A file saved on Windows loads
client: opencode
takes: parsing
exact: true
tree:
  .agents/skills/windows/SKILL.md: "\uFEFF---\r\nname: windows\r\ndescription: {{about}}\r\n---\r\n{{body}}\r\n"
steps:
  - { listing: { windows: .agents/skills/windows }, rule: fm-bom-crlf }
