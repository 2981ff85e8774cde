title: A folder whose name has an invisible character, an odd blank or an angle bracket does not load
client: claude-code
exact: true
tree:
  ".claude/skills/a<b": skill
  ".claude/skills/a>b": skill
  ".claude/skills/a  b": skill
  ".claude/skills/end ": skill
  ".claude/skills/no\u00A0break": skill
  ".claude/skills/no\u200Bwidth": skill
  ".claude/skills/turn\u202E": skill
  ".claude/skills/icon\uE000": skill
  ".claude/skills/bell\a": skill
  ".claude/commands/c<d.md": command
  .claude/commands/fine.md: command
  .claude/skills/Café_1.0+(x): skill
  .claude/skills/部署: skill
steps:
  - listing: { a<b: absent, a>b: absent, "a  b": absent, "end ": absent, "no\u00A0break": absent, c<d: absent }
    rule: name-refused-folder
  - listing: { "no\u200Bwidth": absent, "turn\u202E": absent, "icon\uE000": absent, "bell\a": absent }
    rule: name-refused-folder
  - listing: { fine: .claude/commands/fine.md, Café_1.0+(x): .claude/skills/Café_1.0+(x), 部署: .claude/skills/部署 }
    rule: name-refused-folder
