title: A folder that is both added and touched gives each skill once
client: claude-code
launch: { add-dirs: [apps/api] }
exact: true
tree:
  apps/api/.claude/skills/lint: skill
steps:
  - read: apps/api/main.ts
    menu: { lint: apps/api/.claude/skills/lint, "apps/api:lint": absent }
    rule: add-dir-also-nested
