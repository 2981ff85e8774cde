title: Skills that are installed in the wrong place are unknown, and nothing says why
client: claude-code
exact: true
others: [placed]
tree:
  ~/.agents/skills/installed: skill  # https://github.com/vercel-labs/skills/issues/1385
  .agents/skills/shared: skill  # https://github.com/pingdotgg/t3code/pull/5488
  .claude/skills/group/grouped: skill  # https://github.com/anthropics/claude-code/issues/39138
  ~/.claude/skills/lower/skill.md: skill  # https://github.com/anthropics/claude-code/issues/16983
  .claude/skills/placed: skill
steps:
  - { type: /installed, runs: nothing, listing: { installed: absent, shared: absent }, rule: loc-no-agents-dir }
  - { type: /grouped, runs: nothing, rule: loc-one-level }
  - { type: /lower, runs: nothing, rule: loc-file-name }
  - { type: /placed, runs: .claude/skills/placed, rule: loc-project }
