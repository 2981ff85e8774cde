title: What the model reaches by names that it is not offered
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
others: ["kit:anthropic-skills", "kit:one"]
tree:
  .claude/skills/lint: { skill: { name: two words } }
  /kit/commands/deploy.md: "{{body}}"
  /kit/skills/deploy: skill
  /kit/skills/one: { skill: { name: anthropic-skills } }
steps:
  - { call: two words, runs: .claude/skills/lint, menu: { lint: .claude/skills/lint }, rule: name-space }
  - call: "kit:deploy"
    runs: /kit/commands/deploy.md
    listing: { "kit:deploy": /kit/skills/deploy }
    rule: plugin-needs-description
  - { call: anthropic-skills, runs: nothing, rule: reserved-namespace }
