title: A colon in a value is repaired, and no other fault is
client: opencode
takes: parsing
exact: true
tree:
  .agents/skills/colon: { front: "name: colon\ndescription: {{about}} when: asked # kept" }
  .agents/skills/hint: { front: "name: hint\ndescription: {{about}}\nargument-hint: [file] [format]" }
  .agents/skills/twice: { front: "name: twice\ndescription: first\ndescription: {{about}}" }
  .agents/skills/marked/SKILL.md: "\uFEFF---\nname: marked\ndescription: {{about}} when: asked\n---\n{{body}}\n"
steps:
  - says: { colon: "{{about}} when: asked # kept" }
    listing: { hint: absent, twice: absent, marked: absent }
    rule: fm-repair
