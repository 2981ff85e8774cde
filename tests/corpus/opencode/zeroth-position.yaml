title: A body whose only position is the zeroth
client: opencode
tree:
  .opencode/skills/a: { body: "only $0" }
  .opencode/skills/b/SKILL.md: "---\nname: b\ndescription: {{about}}\n9lives: one: two\n---\n{{body}}\n"
steps: [{ runs: nothing }, { type: /a one two }]
