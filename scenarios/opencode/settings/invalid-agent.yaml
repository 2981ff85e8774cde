title: An agent file in another client's format keeps OpenCode from starting
client: opencode
exact: true
tree:
  .opencode/skills/one: skill
steps:
  - { menu: { one: .opencode/skills/one }, rule: agent-file-invalid }
  - change: { .opencode/agents/reviewer.md: ["---", "description: Reviews", "tools: Read, Grep", "---", Review.] }
    do: restart
    menu: { one: absent }
    rule: agent-file-invalid
