title: Links are followed at every level
client: opencode
exact: true
tree:
  /store/group/member: skill
  /store/file: skill
  /library/rooted: skill
  .opencode/skills/broken: { link: /store/gone }
  .opencode/skills/group: { link: /store/group }
  .opencode/skills/file/SKILL.md: { link: /store/file/SKILL.md }
  .agents/skills: { link: /library }
steps:
  - { listing: { member: /store/group/member, file: /store/file, rooted: /library/rooted }, rule: scan-links }
