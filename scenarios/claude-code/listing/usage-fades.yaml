title: Old uses count for less
client: claude-code
launch:
  env: { SLASH_COMMAND_TOOL_CHAR_BUDGET: "4400" }
  settings: { disableBundledSkills: true }
exact: true
others: [s1, s2, s3]
tree:
  # There is room for three descriptions.
  .claude/skills/s{1..6}: { skill: { description: "{{about}} {{pad 1200}}" } }
  ~/.claude.json:
    - '{ "skillUsage": {'
    - '  "s2": { "usageCount": 30, "lastUsedAt": {{days-ago 14}} },'
    - '  "s3": { "usageCount": 70, "lastUsedAt": {{days-ago 300}} },'
    - '  "s4": { "usageCount": 8, "lastUsedAt": {{days-ago 0}} },'
    - '  "s5": { "usageCount": 17, "lastUsedAt": {{days-ago 7}} },'
    - '  "s6": { "usageCount": 90, "lastUsedAt": {{days-ago 300}} } } }'
steps:
  # They weigh 0, 7.5, 7, 8, 8.5 and 9.
  - listing: { s4: .claude/skills/s4, s5: .claude/skills/s5, s6: .claude/skills/s6 }
    says: { s4: "{{about}} {{pad 1200}}", s5: "{{about}} {{pad 1200}}", s6: "{{about}} {{pad 1200}}" }
    rule: list-usage-decay
