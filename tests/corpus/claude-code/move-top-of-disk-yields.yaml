title: A skill at the top of the disk yields a qualified name to the working directory's own
client: claude-code
launch: { add-dirs: [/shared] }
tree:
  ~/.claude/skills/lint: skill
  /.claude/skills/lint: skill
  /shared/.claude/skills/lint: skill
steps: [{ runs: nothing }, { cd: /shared }]
