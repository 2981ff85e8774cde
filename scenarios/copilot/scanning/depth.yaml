title: Skills are found at any depth, and not inside other skills
client: copilot
takes: scanning
exact: true
others: [outer]
tree:
  .github/skills/1/2/3/4/5/6/7/8/deep: skill
  .github/skills/outer: skill
  .github/skills/outer/assets/template: skill
  .github/skills/broken/SKILL.md: no frontmatter
  .github/skills/broken/inner: skill
  .github/skills/.drafts/draft: skill
steps:
  - { menu: { deep: .github/skills/1/2/3/4/5/6/7/8/deep }, rule: scan-recursive }
  - { menu: { template: absent, inner: absent }, rule: scan-inside-skills }
  - { menu: { draft: absent }, rule: scan-hidden }
