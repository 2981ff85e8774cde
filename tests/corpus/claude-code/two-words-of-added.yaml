title: Two typed words reach a skill called just that before an added directory's with a colon
client: claude-code
launch: { add-dirs: [/tools] }
tree:
  /tools/.claude/skills/a:b: skill
  /tools/.claude/skills/c:d: skill
  /tools/.claude/skills/c d: skill
  .claude/skills/a b: skill
steps: [{ runs: nothing }, { type: /a b now }, { type: /c d }]
