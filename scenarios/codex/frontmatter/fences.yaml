title: Fences stand alone on their lines, and the bytes must be plain UTF-8
client: codex
takes: parsing
exact: true
tree:
  .agents/skills/indented/SKILL.md: " ---\r\nname: indented\r\ndescription: {{about}} --- x\r\n  --- \r\n{{body}}"
  .agents/skills/long/SKILL.md: "---\nname: long\ndescription: {{about}}\n----\n{{body}}"
  .agents/skills/late/SKILL.md: "\n---\nname: late\ndescription: {{about}}\n---\n{{body}}"
  .agents/skills/marked/SKILL.md: "\uFEFF---\nname: marked\ndescription: {{about}}\n---\n{{body}}"
  .agents/skills/latin: { body: "caf{{byte E9}}" }
steps:
  - { menu: { indented: .agents/skills/indented, long: absent, late: absent }, rule: fm-fences }
  - { menu: { marked: absent }, rule: fm-bom }
  - { menu: { latin: absent }, rule: fm-utf8 }
