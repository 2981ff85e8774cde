title: A link under a name that is refused still keeps other paths to its file out
client: claude-code
launch: { plugin-dirs: [/kit] }
tree:
  /kit/skills/a: skill
  /kit/skills/b: skill
  /kit/skills/c: skill
  ~/.claude/skills/x<y: { link: /kit/skills/a }
  ~/.claude/skills/Synced: { link: /kit/skills/b }
  ~/.claude/skills/anthropic-skills: { link: /kit/skills/c }
  ~/.claude/commands/anthropic-skills.md: command
  .claude/commands/web: { link: ~/.claude/commands }
steps: [{ runs: nothing }]
