title: A body that was saved with CRLF is sent with LF
client: copilot
exact: true
others: [deploy]
tree:
  .github/skills/deploy/SKILL.md: "---\r\nname: deploy\r\ndescription: {{about}}\r\n---\r\n{{body}} one\r\ntwo\r\n"
steps:
  - { type: /deploy, text: "one\ntwo", rule: run-line-ends }
