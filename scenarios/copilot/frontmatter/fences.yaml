title: Fences stand alone at the start of their lines
client: copilot
takes: parsing
exact: true
tree:
  .github/skills/windows/SKILL.md: "--- \r\nname: windows\r\ndescription: {{about}} --- x\r\n---\r\n{{body}}"
  .github/skills/long/SKILL.md: "---\nname: long\ndescription: {{about}}\n----\n{{body}}"
  .github/skills/late/SKILL.md: "\n---\nname: late\ndescription: {{about}}\n---\n{{body}}"
  .github/skills/marked/SKILL.md: "\uFEFF---\nname: marked\ndescription: {{about}}\n---\n{{body}}"
steps:
  - { menu: { windows: .github/skills/windows, long: absent, late: absent }, rule: fm-fences }
  - { menu: { marked: .github/skills/marked }, rule: fm-bom }
