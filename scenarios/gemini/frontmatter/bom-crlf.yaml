title: A file saved on Windows loads
client: gemini
takes: parsing
exact: true
tree:
  .gemini/skills/windows/SKILL.md: "\uFEFF---\r\nname: windows\r\ndescription: {{about}}\r\n---\r\n{{body}}\r\n"
steps:
  - { listing: { windows: .gemini/skills/windows }, rule: fm-bom-crlf }
