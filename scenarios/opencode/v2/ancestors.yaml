title: OpenCode 2 searches every ancestor
client: opencode
cwd: web
exact: true
tree:
  .agents/skills/inside: skill
  /.agents/skills/above: skill
steps:
  - { menu: { inside: .agents/skills/inside }, rule: v2-ancestors }
  - { menu: { above: absent }, actual: { menu: { above: /.agents/skills/above } }, rule: v2-ancestors }
