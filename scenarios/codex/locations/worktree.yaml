title: A worktree takes nothing from the checkout that it lies in
client: codex
cwd: trees/fix
exact: true
controls: [control]
tree:
  ~/.agents/skills/control: skill
  trees/fix: { worktree: /repo }
  .agents/skills/deploy: skill
steps:
  - { menu: { deploy: absent }, rule: walk-worktree }
