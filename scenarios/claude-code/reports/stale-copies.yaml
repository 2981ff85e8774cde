title: A forgotten copy runs in the place of the one that was meant
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
others: ["kit:triage", release, triage]
tree:
  # https://github.com/anthropics/claude-code/issues/89207
  ~/.claude/skills/release: skill
  .claude/skills/release: skill
  # https://github.com/anthropics/claude-code/issues/47476
  .claude/commands/triage.md: command
  /kit/.claude-plugin/plugin.json: { json: { name: kit } }
  /kit/skills/triage: skill
steps:
  - { type: /release, runs: ~/.claude/skills/release, rule: prec-levels }
  - { call: triage, runs: .claude/commands/triage.md, rule: loc-commands }
  - { call: "kit:triage", runs: /kit/skills/triage, rule: plugin-name }
