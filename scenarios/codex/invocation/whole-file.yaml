title: The file is sent as it is, frontmatter and all
client: codex
exact: true
others: [deploy]
tree:
  .agents/skills/deploy/SKILL.md: "---\nname: deploy\ndescription: {{about}}\nnote: {{body}}\n---\nTo $ARGUMENTS"
steps:
  - { type: $deploy staging, text: "---\nTo $ARGUMENTS", rule: run-whole-file }
