title: Links are followed at every level
client: gemini
exact: true
tree:
  /store/folder: skill
  /store/file: skill
  /library/rooted: skill
  .gemini/skills/broken: { link: /store/gone }
  .gemini/skills/folder: { link: /store/folder }
  .gemini/skills/file/SKILL.md: { link: /store/file/SKILL.md }
  .agents/skills: { link: /library }
steps:
  - { listing: { folder: /store/folder, file: /store/file, rooted: /library/rooted }, rule: scan-links }
