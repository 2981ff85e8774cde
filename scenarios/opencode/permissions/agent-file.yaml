title: A Markdown file defines the default agent
client: opencode
exact: true
others: [two]
tree:
  opencode.json: { json: { default_agent: writer } }
  .opencode/agents/writer.md: ["---", "mode: primary", "permission:", "  skill:", "    two: deny", "---", Write.]
  .opencode/skills/one: skill
  .opencode/skills/two: skill
steps:
  - { listing: { one: .opencode/skills/one, two: absent }, rule: [agent-default, agent-file] }
