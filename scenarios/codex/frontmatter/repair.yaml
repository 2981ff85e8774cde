title: A colon in a value is repaired, and a stray quote is not
client: codex
takes: parsing
exact: true
tree:
  .agents/skills/colon: { front: "name: colon\ndescription: {{about}} Use when: asked" }
  .agents/skills/hint: { front: "name: hint\ndescription: {{about}}\nargument-hint: [file] [format]" }
  .agents/skills/quote: { front: "name: quote\ndescription: \"{{about}}\" and more" }
  .agents/skills/ends: { front: "name: ends\ndescription: {{about}} ends in:" }
steps:
  - menu: { colon: .agents/skills/colon, hint: .agents/skills/hint, quote: absent, ends: absent }
    rule: fm-repair
