title: A repair of one line also rewrites the valid lines around it
client: claude-code
takes: parsing
exact: true
others: [flag]
tree:
  .claude/skills/sound: { front: "description: {{about}} # note" }
  .claude/skills/comment: { front: "description: {{about}} # note\nx: a: b" }
  .claude/skills/anchor: { front: "description: &a {{about}}\nx: a: b" }
  .claude/skills/double: { front: "description: \"{{about}}: yes\"\nx: a: b" }
  .claude/skills/single: { front: "description: '{{about}}: yes'\nx: a: b" }
  .claude/skills/list: { front: "description: {{about}}\nwhen_to_use: [one, two]\nx: a: b" }
  .claude/skills/flag: { front: "description: {{about}}\ndisable-model-invocation: true\nx: a: b" }
  .claude/skills/noted: { front: "description: {{about}}\ndisable-model-invocation: true # careful\nx: a: b" }
steps:
  - says:
      sound: "{{about}}"
      comment: "{{about}} # note"
      anchor: "&a {{about}}"
      double: "{{about}}: yes"
      single: "{{about}}: yes"
      list: "{{about}} - one,two"
    listing: { flag: absent, noted: .claude/skills/noted }
    rule: fm-repair
