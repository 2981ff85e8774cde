title: In a folder that is not trusted, a nested skill's `name` does not displace an added directory's skill
client: claude-code
versions: ">=2.1.358"
launch: { untrusted: true, add-dirs: [/tools] }
exact: true
tree:
  /tools/.claude/skills/vet: skill
  web/.claude/skills/lint: { skill: { name: vet } }
steps:
  - { read: web/app.ts, menu: { vet: /tools/.claude/skills/vet, lint: web/.claude/skills/lint }, rule: add-dir-name-field }
