title: Of a hundred skills, most lose their descriptions, and one that was used keeps its own
client: claude-code
versions: "<2.1.359"
exact: true
others: ["s{2..098}"]
tree:
  .claude/skills/s{1..100}: { skill: { description: "{{about}} {{pad 870}}" } }
steps:
  - { listing: { s001: .claude/skills/s001, s050: name-only, s100: name-only }, rule: list-overflow }
  - type: /s100
  - { do: restart, listing: { s100: .claude/skills/s100, s099: name-only }, rule: list-overflow-usage }
