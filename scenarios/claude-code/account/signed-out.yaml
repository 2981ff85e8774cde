title: Without an account, synced skills stay out and no name is kept for shipping
client: claude-code
exact: true
others: [ship]
tree:
  ~/.claude/skills/synced/pdf: skill
  .claude/skills/ship: skill
steps:
  - { listing: { pdf: absent, "anthropic-skills:pdf": absent }, rule: synced-load }
  - { type: /ship, runs: .claude/skills/ship, rule: reserved-ship }
