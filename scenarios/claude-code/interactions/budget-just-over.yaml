title: A listing that is one character over its budget has its descriptions shortened
client: claude-code
versions: ">=2.1.359"
launch:
  # Two entries of 100 characters, and the line break between them.
  sdk-skills: [a, b]
  env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "200" }
exact: true
tree:
  .claude/skills/a: { skill: { description: "{{about}} {{pad 80}}" } }
  .claude/skills/b: { skill: { description: "{{about}} {{pad 80}}" } }
steps:
  - { says: { a: "{{about}} {{pad 78}}…", b: "{{about}} {{pad 78}}…" }, rule: list-overflow }
  - { listing: { a: .claude/skills/a, b: .claude/skills/b }, rule: list-overflow }
