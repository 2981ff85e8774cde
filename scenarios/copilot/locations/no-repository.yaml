title: Outside a repository the walk ends with the home directory, and leaves out its .claude
client: copilot
cwd: ~/notes/today
exact: true
tree:
  ~/notes/.claude/skills/near: skill
  ~/.claude/skills/claude-only: skill
  ~/.claude/commands/claude-command.md: command
  ~/.github/skills/home: skill
  /home/.agents/skills/far: skill
steps:
  - { menu: { near: ~/notes/.claude/skills/near }, rule: walk-no-repository }
  - { menu: { home: ~/.github/skills/home, far: absent }, rule: walk-home }
  - { menu: { claude-only: absent, claude-command: absent }, rule: loc-no-home-claude }
