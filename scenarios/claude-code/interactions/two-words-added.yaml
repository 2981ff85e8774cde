title: Two typed words run a project skill with that name before an added directory's command
client: claude-code
versions: ">=2.1.358"
launch: { add-dirs: [/shared] }
exact: true
others: ["git commit", "git:commit", "git:push"]
tree:
  .claude/skills/git commit: skill
  /shared/.claude/commands/git/commit.md: command
  /shared/.claude/commands/git/push.md: command
steps:
  - { type: /git commit, runs: .claude/skills/git commit, rule: invoke-two-words-added }
  - { type: /git push, runs: /shared/.claude/commands/git/push.md, rule: invoke-two-words }
