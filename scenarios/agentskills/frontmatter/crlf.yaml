title: A file with CRLF line endings loads, and no value keeps a CR
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy/SKILL.md: "---\r\nname: deploy\r\ndescription: {{about}}\r\n---\r\n{{body}}\r\n"
  .agents/skills/folded/SKILL.md: "---\r\nname: folded\r\ndescription: >\r\n  {{about}} first\r\n  second\r\n---\r\n{{body}}\r\n"
steps:
  - says:
      deploy: "{{about}}"
      folded: "{{about}} first second"
    rule: fm-crlf
