title: A project's skill at the top of the disk that lost its name gets one after a move to an added directory
client: claude-code
no-git: true
cwd: /srv/app
launch: { add-dirs: [/b/tools] }
tree:
  /srv/app/.claude/skills/lint: skill
  /.claude/skills/lint: skill
  /srv/app/web/notes.md: text
  /b/tools/notes.md: text
steps: [{ runs: nothing }, { cd: /srv/app/web }, { cd: /b/tools }]
