title: A description and its `when_to_use` are cut at 1,536 characters
client: claude-code
exact: true
tree:
  # A marker is 14 characters long.
  .claude/skills/both: { skill: { when_to_use: on request } }
  .claude/skills/fits: { skill: { description: "{{about}} {{pad 1521}}" } }
  .claude/skills/over: { skill: { description: "{{about}} {{pad 1522}}" } }
  .claude/skills/sum: { skill: { when_to_use: "{{pad 1536}}" } }
steps:
  - { says: { both: "{{about}} - on request" }, rule: list-when-to-use }
  - says: { fits: "{{about}} {{pad 1521}}", over: "{{about}} {{pad 1520}}…", sum: "{{about}} - {{pad 1518}}…" }
    rule: list-entry-cap
  - change: { .claude/settings.json: { json: { skillListingMaxDescChars: 100 } } }
    do: restart
    says: { fits: "{{about}} {{pad 84}}…" }
    rule: list-entry-cap-setting
