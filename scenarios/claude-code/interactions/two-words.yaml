title: A blank may stand for the last colon of a typed name
client: claude-code
exact: true
others: [db, "db:reset", "git:commit"]
tree:
  .claude/commands/git/commit.md: { skill: {}, body: "[$ARGUMENTS]" }
  .claude/commands/db.md: command
  .claude/commands/db/reset.md: command
steps:
  - { type: /git commit now, runs: .claude/commands/git/commit.md, text: "[now]", rule: invoke-two-words }
  - { type: /db reset, runs: .claude/commands/db.md, rule: invoke-two-words }
