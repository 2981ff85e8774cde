title: How deep a pattern reaches
client: claude-code
exact: true
tree:
  .claude/skills/star: { skill: { paths: "*.md" } }
  .claude/skills/slash: { skill: { paths: "/*.md" } }
  .claude/skills/deep: { skill: { paths: "**/*.md" } }
  .claude/skills/folder: { skill: { paths: "docs/**" } }
  .claude/skills/rooted: { skill: { paths: "docs/**/*" } }
  .claude/skills/upper: { skill: { paths: "**/*.MD" } }
  .claude/skills/dotted: { skill: { paths: "./lib/**" } }
  lib/docs/guide.md: ""
steps:
  - { read: lib/docs/guide.md, listing: { deep: .claude/skills/deep, slash: absent, rooted: absent }, rule: paths-glob }
  - { listing: { star: .claude/skills/star }, rule: paths-glob }
  - { listing: { folder: .claude/skills/folder, dotted: absent }, rule: paths-folder-anywhere }
  - { listing: { upper: .claude/skills/upper }, rule: paths-ignore-case }
