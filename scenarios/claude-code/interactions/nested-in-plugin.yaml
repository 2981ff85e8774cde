title: A nested skills folder in a plugin from the command line does not load
client: claude-code
launch: { plugin-dirs: [kit] }
exact: true
others: ["kit:lint"]
tree:
  kit/skills/lint: skill
  kit/.claude/skills/deploy: skill
  web/.claude/skills: { link: /repo/kit/skills }
  api/.claude/skills/lint: { link: /repo/kit/skills/lint }
steps:
  - { read: kit/notes.md, menu: { deploy: absent }, rule: nested-in-plugin }
  - { read: web/app.ts, menu: { "web:lint": absent, lint: absent }, rule: nested-in-plugin }
  - { read: api/app.ts, menu: { "api:lint": kit/skills/lint }, rule: nested-in-plugin }
