title: A large file at the root pushes out the deepest
client: codex
# A marker has 13 bytes, so the first two files come to exactly 32 KiB.
cwd: apps/web
exact: true
controls: [control]
tree:
  ~/.agents/skills/control: skill
  AGENTS.md: "{{note}}{{pad 32742}}"
  apps/AGENTS.md: "{{note}}"
  apps/web/AGENTS.md: instructions
steps:
  - { instructions: [AGENTS.md, apps/AGENTS.md], rule: agents-md-cap }
