title: A submodule ends the walk, and borrows nothing from the repository around it
client: claude-code
cwd: vendor/tool
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  .claude/skills/outer: skill
  .claude/commands/tidy.md: command
  .git/modules/tool/HEAD: ["ref: refs/heads/main"]
  .git/modules/tool/objects: folder
  .git/modules/tool/refs: folder
  vendor/tool/.git: ["gitdir: ../../.git/modules/tool"]
steps:
  - { listing: { outer: absent, tidy: absent }, rule: walk-inner-repository }
