title: A linked worktree has nothing of the checkout that it lies in
client: opencode
cwd: trees/fix/src
exact: true
tree:
  .agents/skills/main: skill
  trees/fix: { worktree: /repo }
  trees/fix/.agents/skills/own: skill
steps:
  - { listing: { main: absent, own: trees/fix/.agents/skills/own }, rule: walk-up }
