title: In bare mode, a touch after a clear beside a skills folder that stays shut
client: claude-code
launch: { bare: true, plugin-dirs: [/kit] }
tree:
  /kit/skills/lint: skill
  web/.claude/skills/ship: skill
steps: [{ runs: nothing }, { change: { /kit/skills/test: skill } }, { do: clear }, { read: web/app.ts }]
