title: A settings file may be UTF-16LE
client: claude-code
exact: true
tree:
  .claude/skills/a: skill
  .claude/skills/b: skill
  .claude/settings.json: "{{byte FF}}{{byte FE}}{{byte 7B}}{{byte 00}}{{byte 22}}{{byte 00}}s{{byte 00}}k{{byte 00}}i{{byte 00}}l{{byte 00}}l{{byte 00}}O{{byte 00}}v{{byte 00}}e{{byte 00}}r{{byte 00}}r{{byte 00}}i{{byte 00}}d{{byte 00}}e{{byte 00}}s{{byte 00}}{{byte 22}}{{byte 00}}{{byte 3A}}{{byte 00}}{{byte 7B}}{{byte 00}}{{byte 22}}{{byte 00}}a{{byte 00}}{{byte 22}}{{byte 00}}{{byte 3A}}{{byte 00}}{{byte 22}}{{byte 00}}o{{byte 00}}f{{byte 00}}f{{byte 00}}{{byte 22}}{{byte 00}}{{byte 7D}}{{byte 00}}{{byte 7D}}{{byte 00}}"
steps:
  - { menu: { a: absent, b: .claude/skills/b }, rule: settings-utf16 }
