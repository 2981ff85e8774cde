title: A worktree takes nothing from the checkout that it lies in
client: copilot
cwd: trees/fix
exact: true
controls: [control]
tree:
  ~/.copilot/skills/control: skill
  trees/fix: { worktree: /repo }
  .github/skills/deploy: skill
steps:
  - { menu: { deploy: absent }, rule: walk-innermost }
