title: A prefix takes two folders at most, though another added directory ends the same
client: claude-code
launch: { add-dirs: [/a/tools, /b/a/tools] }
tree:
  .claude/skills/lint: skill
  /a/tools/.claude/skills/lint: skill
  /b/a/tools: folder
steps: [{ runs: nothing }]
