title: A generated session
client: claude-code
launch:
  add-dirs:
  - /shared
  env:
    CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1'
tree:
  apps/web/ui/CLAUDE.md: instructions
  /shared/CLAUDE.local.md: instructions
steps:
- { runs: nothing }
- read: apps/web/ui/a.ts
- do: compact
