title: A flag turns off every skill and command, and leaves subagents
client: claude-code
launch: { disable-slash-commands: true, plugin-dirs: [/kit] }
exact: true
tree:
  .claude/skills/team: skill
  .claude/commands/jot.md: command
  .claude/agents/scout.md: { skill: { skills: [team] } }
  /kit/skills/lint: skill
steps:
  - menu: { team: absent, jot: absent, "kit:lint": absent, simplify: absent }
    listing: { team: absent, simplify: absent }
    rule: mode-no-slash
  - { delegate: scout, runs: .claude/agents/scout.md, rule: mode-no-slash }
