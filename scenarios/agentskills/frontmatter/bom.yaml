title: A file with a byte order mark loads
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy/SKILL.md: "\uFEFF---\nname: deploy\ndescription: {{about}}\n---\n{{body}}\n"
  .agents/skills/crlf/SKILL.md: "\uFEFF---\r\nname: crlf\r\ndescription: {{about}}\r\n---\r\n{{body}}\r\n"
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: fm-bom }
  - { listing: { crlf: .agents/skills/crlf }, rule: fm-bom }
