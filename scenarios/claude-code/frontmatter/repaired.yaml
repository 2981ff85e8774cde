title: Top-level values that break YAML are quoted and read again
client: claude-code
takes: parsing
exact: true
tree:
  .claude/skills/colon: { front: "description: {{about}} Ship it: fast" }
  .claude/skills/at: { front: "description: @team {{about}}" }
  .claude/skills/tick: { front: "description: `make` {{about}}" }
  .claude/skills/bold: { front: "description: **Note** {{about}}" }
  .claude/skills/percent: { front: "description: %d {{about}}" }
  .claude/skills/brackets: { front: "description: [a] [b] {{about}}" }
  .claude/skills/open: { front: "description: [a {{about}}" }
  .claude/skills/quotes: { front: 'description: "a" b: C:\dir {{about}}' }
  .claude/skills/other: { front: "description: {{about}}\nwhen_to_use: first: this\nargument-hint: [a] [b]" }
  .claude/skills/tabs: { front: "description: {{about}}\nmetadata:\n\towner:\n\t\tteam: web" }
steps:
  - says:
      colon: "{{about}} Ship it: fast"
      at: "@team {{about}}"
      tick: "`make` {{about}}"
      bold: "**Note** {{about}}"
      percent: "%d {{about}}"
      brackets: "[a] [b] {{about}}"
      open: "[a {{about}}"
      quotes: '"a" b: C:\dir {{about}}'
      other: "{{about}} - first: this"
    rule: fm-repair
  - { says: { tabs: "{{about}}" }, rule: fm-repair-tabs }
