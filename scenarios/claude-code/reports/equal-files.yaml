title: Separate files are separate skills, even with equal contents
client: claude-code
# https://github.com/anthropics/claude-code/issues/21873, without its very large inode numbers
takes: scanning
exact: true
tree:
  .claude/skills/s{1..8}/SKILL.md: ["---", "description: same words", "---", "same body"]
steps:
  - says: { s1: same words, s2: same words, s3: same words, s4: same words }
    rule: link-once
  - says: { s5: same words, s6: same words, s7: same words, s8: same words }
    rule: link-once
