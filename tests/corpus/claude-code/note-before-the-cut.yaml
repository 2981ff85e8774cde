title: A folder's note stays whole where only when_to_use is cut
client: claude-code
launch: { settings: { skillListingMaxDescChars: 200 } }
tree:
  web/.claude/skills/lint: { skill: { when_to_use: "{{pad 300}}" } }
steps: [{ runs: nothing }, { read: web/a.ts }]
