title: Cowork has the account's skills, and runs none of their shell lines
client: claude-code
launch: { signed-in: true, surface: cowork }
exact: true
others: ["anthropic-skills:survey", survey]
tree:
  ~/.claude/skills/notes: skill
  ~/.claude/skills/synced/survey: { body: "!`echo ran` ${CLAUDE_PROJECT_DIR}" }
  .claude/skills/deploy: skill
steps:
  - { listing: { notes: absent }, rule: cloud-no-personal }
  - { listing: { deploy: absent }, rule: cloud-project-skills }
  - { type: /survey, text: "[shell disabled] /repo", rule: cowork-no-shell }
