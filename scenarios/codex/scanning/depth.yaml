title: Skills are found six levels down, inside other skills too
client: codex
takes: scanning
exact: true
tree:
  .agents/skills/node_modules/packaged: skill
  .agents/skills/1/2/3/4/5/six: skill
  .agents/skills/1/2/3/4/5/6/seven: skill
  .agents/skills/outer: skill
  .agents/skills/outer/assets/template: skill
  .agents/skills/.drafts/draft: skill
  .agents/skills/SKILL.md: { skill: { name: loose } }
steps:
  - { menu: { packaged: .agents/skills/node_modules/packaged }, rule: scan-recursive }
  - { menu: { six: .agents/skills/1/2/3/4/5/six, seven: absent }, rule: scan-depth }
  - { menu: { template: .agents/skills/outer/assets/template }, rule: scan-inside-skills }
  - { menu: { draft: absent }, rule: scan-hidden }
  - { menu: { loose: .agents/skills, outer: .agents/skills/outer }, rule: scan-in-root }
