title: The room that the note on a renamed skill takes, when it gave way by name and by label
client: claude-code
launch: { add-dirs: [/tools], settings: { skillListingMaxDescChars: 200 } }
tree:
  .claude/skills/a: { skill: { name: vet } }
  .claude/skills/b: { skill: { name: check } }
  .claude/skills/d: skill
  /tools/.claude/skills/vet: { skill: { description: "{{about}} {{pad 70}}" } }
  /tools/.claude/skills/c: { skill: { name: check, description: "{{about}} {{pad 70}}" } }
  /tools/.claude/skills/d: { skill: { description: "{{about}} {{pad 70}}" } }
steps: [{ runs: nothing }]
