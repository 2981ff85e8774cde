title: Links are followed, and one file gives one skill
client: copilot
exact: true
tree:
  /shared/deploy: skill
  /shared/lint: skill
  .github/skills/deploy: { link: /shared/deploy }
  .github/skills/lint/SKILL.md: { link: /shared/lint/SKILL.md }
  .github/skills/dangling: { link: /nowhere }
steps:
  - { menu: { deploy: /shared/deploy }, rule: link-folder }
  - { menu: { lint: /shared/lint }, rule: link-file }
