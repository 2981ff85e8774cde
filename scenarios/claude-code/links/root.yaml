title: The skills folder, or the folder above it, may be a link
client: claude-code
exact: true
tree:
  ~/dotfiles/skills/notes: skill
  ~/.claude/skills: { link: ../dotfiles/skills }
  .agents/skills/deploy: skill
  .claude: { link: .agents }
steps:
  - { listing: { notes: ~/dotfiles/skills/notes, deploy: .agents/skills/deploy }, rule: link-root }
  - { type: /deploy, runs: .agents/skills/deploy, rule: link-root }
