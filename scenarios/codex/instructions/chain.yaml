title: Each folder down to the working directory gives one file
client: codex
cwd: apps/web
exact: true
controls: [control]
tree:
  ~/.agents/skills/control: skill
  AGENTS.md: instructions
  apps/AGENTS.md: instructions
  apps/AGENTS.override.md: instructions
  apps/web/AGENTS.md: instructions
  apps/web/src/AGENTS.md: instructions
steps:
  - instructions: [AGENTS.md, apps/AGENTS.override.md, apps/web/AGENTS.md]
    rule: [agents-md-chain, agents-md-override]
