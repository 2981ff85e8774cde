title: With a window of 200,000 tokens, few of thirty descriptions fit
client: claude-code
versions: "<2.1.359"
exact: true
others: ["s{2..29}"]
tree:
  .claude/skills/s{1..30}: { skill: { description: "{{about}} {{pad 400}}" } }
  ~/.claude/settings.json: { json: { model: claude-opus-4-6 } }
steps:
  - { listing: { s01: .claude/skills/s01, s10: name-only, s30: name-only }, rule: llm-window }
