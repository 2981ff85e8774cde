title: Only a folder with a SKILL.md directly in the skills folder is a skill
client: claude-code
takes: scanning
exact: true
tree:
  .claude/skills/plain: skill
  .claude/skills/plain/assets/template: skill
  .claude/skills/.hidden: skill
  .claude/skills/node_modules: skill
  .claude/skills/loose.md: skill
  .claude/skills/SKILL.md: skill
  .claude/skills/lower/skill.md: skill
  .claude/skills/upper/SKILL.MD: skill
  .claude/skills/group/inner: skill
  .claude/skills/empty: folder
  .claude/skills/odd/SKILL.md: folder
steps:
  - { listing: { loose: absent, SKILL: absent, skills: absent, empty: absent }, rule: loc-folder-required }
  - listing: { plain: .claude/skills/plain, lower: absent, upper: absent, odd: absent }
    rule: loc-file-name
  - listing: { group: absent, inner: absent, "group:inner": absent, template: absent }
    rule: loc-one-level
  - listing: { .hidden: .claude/skills/.hidden, node_modules: .claude/skills/node_modules }
    rule: loc-hidden-folder
