title: The effort level follows the variable, the skill, the settings and the LLM
client: claude-code
versions: ">=2.1.358"
exact: true
others: [hard, think]
tree:
  .claude/skills/think: { body: "${CLAUDE_EFFORT}" }
  .claude/skills/hard: { skill: { effort: xhigh }, body: "${CLAUDE_EFFORT}" }
  ~/.claude/settings.json: { json: { effortLevel: low } }
steps:
  - { type: /think, text: medium, runs: .claude/skills/think, rule: sub-effort-user-setting }
  - { type: /hard, text: xhigh, rule: sub-effort-sources }
  - { change: { ~/.claude/settings.json: { json: { model: claude-opus-4-7 } } }, do: restart }
  - { type: /think, text: xhigh, rule: sub-effort-default }
  - { change: { ~/.claude/settings.json: { json: { model: claude-opus-4-6, effortLevel: low } } }, do: restart }
  - { type: /think, text: low, rule: sub-effort-sources }
  - { type: /hard, text: high, rule: sub-effort-sources }
  - { change: { ~/.claude/settings.json: { json: { modelSettings: { claude-opus-5-6: { effortLevel: xhigh } }, maxEffortLevel: high } } }, do: restart }
  - { type: /think, text: high, rule: sub-effort-sources }
  - { change: { ~/.claude/settings.json: { json: { env: { CLAUDE_CODE_EFFORT_LEVEL: low } } } }, do: restart }
  - { type: /think, text: low, rule: sub-effort-sources }
  - { type: /hard, text: low, rule: sub-effort-sources }
  - { change: { ~/.claude/settings.json: { json: { model: claude-opus-4-5, env: { CLAUDE_CODE_EFFORT_LEVEL: max } } } }, do: restart }
  - { type: /think, text: high, rule: sub-effort-sources }
