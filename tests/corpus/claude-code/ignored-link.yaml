title: A nested folder that is a link, under a pattern for folders only
client: claude-code
tree:
  .gitignore: "web/\n"
  web: { link: /store/web }
  /store/web/.claude/skills/lint: skill
steps: [{ runs: nothing }, { read: web/app.ts }]
