title: A project's cloud thread has the account's skills, and not the repository's
client: claude-code
launch: { signed-in: true, surface: project-thread }
exact: true
others: ["anthropic-skills:pdf", pdf]
tree:
  ~/.claude/skills/synced/pdf: skill
  .claude/skills/deploy: skill
  web/.claude/skills/styles: skill
steps:
  - { type: /pdf, runs: ~/.claude/skills/synced/pdf, rule: synced-load }
  - { write: web/new.txt, listing: { deploy: absent, styles: absent }, rule: cloud-project-skills }
