title: A move into a submodule loads the skills on the way to it
client: claude-code
versions: ">=2.1.257"
exact: true
tree:
  web/ui: repository
  web/.claude/skills/lint: skill
steps:
  - { cd: web/ui, listing: { lint: web/.claude/skills/lint }, rule: cd-inner-repository }
