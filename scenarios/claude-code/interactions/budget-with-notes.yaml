title: The note on a skill's folder counts against the budget to the character
client: claude-code
versions: ">=2.1.359"
launch:
  # The list keeps the bundled skills out. The first entry and its note take just this much.
  sdk-skills: [a, b]
  env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "169" }
exact: true
tree:
  web/.claude/skills/a: { skill: { description: "{{about}} {{pad 80}}" } }
  api/.claude/skills/b: { skill: { description: "{{about}} {{pad 81}}" } }
steps:
  - { read: web/app.ts, listing: { a: web/.claude/skills/a }, scoped: { a: web }, rule: nested-scope-note }
  - { read: api/app.ts, says: { b: "{{about}} {{pad 81}}…" }, rule: nested-scope-note }
