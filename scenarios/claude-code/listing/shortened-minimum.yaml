title: With three columns left for each description, only one that fits whole is sent
client: claude-code
launch:
  # The ten names take 59 characters, which leaves 59 for the descriptions and their separators.
  sdk-skills: [s01, s02, s03, s04, s05, s06, s07, s08, s09, s10]
  env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "118" }
exact: true
others: ["s{3..09}"]
tree:
  .claude/skills/s{1..10}: { skill: { description: "{{about}} {{pad 30}}" } }
steps:
  - { listing: { s01: .claude/skills/s01, s02: name-only, s10: name-only }, rule: list-shorten-minimum }
