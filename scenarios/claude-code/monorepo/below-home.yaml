title: The walk ends below the home directory
client: claude-code
cwd: ~/code/app
exact: true
tree:
  ~/code/.claude/skills/near: skill
  ~/../.claude/skills/beyond: skill
steps:
  - { listing: { near: ~/code/.claude/skills/near, beyond: absent }, rule: walk-home }
