title: OpenCode 2 identifies a skill by its path
client: opencode
exact: true
others: [plain]
tree:
  .opencode/skills/release: { skill: { name: Git Release } }
  .opencode/skills/review.md: skill
  .opencode/skills/plain/SKILL.md: "{{body}}"
  .opencode/skills/broken: { front: "description: {{about}}\nhint: [a] [b]" }
  .opencode/skills/numeric: { skill: { name: 1 } }
  .opencode/skills/release/inner: skill
  .opencode/skills/.hidden: skill
  .opencode/skills/node_modules/package: skill
  .opencode/skills/1/2/3/4/5/six: skill
  .opencode/skills/1/2/3/4/5/6/seven: skill
steps:
  - { menu: { release: .opencode/skills/release }, call: plain, runs: .opencode/skills/plain, rule: v2-id }
  - { menu: { review: .opencode/skills/review.md }, rule: v2-loose-files }
  - { menu: { broken: absent, numeric: absent }, rule: v2-invalid }
  - menu: { inner: absent, .hidden: absent, package: absent, six: .opencode/skills/1/2/3/4/5/six, seven: absent }
    rule: v2-scan
