title: A change three folders below a root is not noticed
client: claude-code
exact: true
others: ["a:b:c:far", "a:b:c:old"]
tree:
  .claude/commands/a/b/c/old.md: command
steps:
  - { change: { .claude/commands/a/b/c/far.md: command }, listing: { "a:b:c:far": absent }, rule: live-depth }
  - change: { .claude/commands/a/b/near.md: command }
    listing: { "a:b:near": .claude/commands/a/b/near.md }
    rule: live-depth
