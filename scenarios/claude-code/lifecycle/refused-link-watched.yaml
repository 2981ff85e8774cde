title: A link is watched though the skill behind it did not load
client: claude-code
versions: ">=2.1.358"
exact: true
tree:
  /store/lint: { skill: { name: anthropic-skills } }
  .claude/skills/lint: { link: /store/lint }
steps:
  - { change: { /store/lint: skill }, listing: { lint: /store/lint@2 }, rule: live-depth }
