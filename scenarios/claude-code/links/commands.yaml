title: Links among commands are followed, and a loop ends
client: claude-code
exact: true
tree:
  library/tidy.md: command
  library/pack/lint.md: command
  .claude/commands/own.md: command
  .claude/commands/clean.md: { link: ../../library/tidy.md }
  .claude/commands/team: { link: ../../library/pack }
  .claude/commands/again: { link: . }
  .claude/commands/dangling.md: { link: ../../gone.md }
steps:
  - listing:
      own: .claude/commands/own.md
      clean: library/tidy.md
      team:lint: library/pack/lint.md
      again:own: absent
      dangling: absent
    rule: link-command
