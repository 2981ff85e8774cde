title: An ignored directory with a tracked file loads its skills
client: claude-code
exact: true
tree:
  .gitignore: "build/\n"
  build/p{1..2}/.claude/skills/a: skill
  build/p{1..2}/x: ""
  # The index has one entry, build/p1/x.
  .git/index: "DIRC{{byte 00}}{{byte 00}}{{byte 00}}{{byte 02}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 01}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 81}}{{byte A4}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte E6}}{{byte 9D}}{{byte E2}}{{byte 9B}}{{byte B2}}{{byte D1}}{{byte D6}}CK{{byte 8B}}{{byte 29}}{{byte AE}}wZ{{byte D8}}{{byte C2}}{{byte E4}}{{byte 8C}}S{{byte 91}}{{byte 00}}{{byte 0A}}build{{byte 2F}}p1{{byte 2F}}x{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}{{byte 00}}d{{byte 09}}Qm{{byte 92}}{{byte 93}}{{byte 2D}}B{{byte 84}}Z{{byte 19}}{{byte BD}}{{byte D0}}{{byte A4}}{{byte A7}}{{byte 08}}{{byte 5C}}{{byte D4}}{{byte 60}}{{byte 12}}"
steps:
  - { read: build/p2/x, menu: { a: absent }, rule: nested-gitignored }
  - { read: build/p1/x, menu: { a: build/p1/.claude/skills/a }, rule: nested-gitignored }
