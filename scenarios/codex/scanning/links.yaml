title: Links to folders are followed, and links to files are not
client: codex
exact: true
others: [mine]
tree:
  /shared/deploy: skill
  /shared/lint: skill
  ~/.agents/skills/mine: skill
  .agents/skills/dangling: { link: /nowhere }
  .agents/skills/deploy: { link: /shared/deploy }
  .agents/skills/lint/SKILL.md: { link: /shared/lint/SKILL.md }
  .agents/skills/mine: { link: ~/.agents/skills/mine }
steps:
  - { menu: { deploy: /shared/deploy }, rule: link-folder }
  - { menu: { lint: absent }, rule: link-file }
  - { type: $mine, runs: ~/.agents/skills/mine, rule: link-once }
