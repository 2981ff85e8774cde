title: A plugin keeps a full name that an added directory's skill would also get
client: claude-code
launch: { plugin-dirs: [/plugins/kit], add-dirs: [/kit] }
exact: true
others: ["kit:lint", lint]
tree:
  .claude/skills/lint: skill
  /kit/.claude/skills/lint: skill
  /plugins/kit/skills/lint: { skill: { name: ~ } }
steps:
  - { type: "/kit:lint", runs: /plugins/kit/skills/lint, rule: plugin-name }
