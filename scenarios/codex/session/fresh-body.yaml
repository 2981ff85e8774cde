title: An edited body is sent at once
client: codex
exact: true
others: [deploy]
tree:
  ~/.codex/config.toml: "skills.bundled.enabled = false"
  .agents/skills/deploy/SKILL.md: "---\nname: deploy\ndescription: ships\n---\n{{body}}"
steps:
  - change: { .agents/skills/deploy/SKILL.md: "---\nname: deploy\ndescription: ships\n---\n{{body}}" }
    type: $deploy
    runs: .agents/skills/deploy@2
    rule: run-fresh
