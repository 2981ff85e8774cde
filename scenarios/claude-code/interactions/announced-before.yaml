title: The model is not told again of a description that it has had once
client: claude-code
cwd: web
exact: true
tree:
  .claude/skills/lint: skill
steps:
  - { change: { web/.claude/skills/lint: skill }, do: reload }
  - change: { web/.claude/skills/lint: gone }
    do: reload
    listing: { lint: web/.claude/skills/lint }
    menu: { lint: .claude/skills/lint }
    rule: life-announce
