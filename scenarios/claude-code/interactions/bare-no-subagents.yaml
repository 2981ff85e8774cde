title: In bare mode no subagent starts
client: claude-code
launch: { bare: true, add-dirs: [/tools], agents: { scout: { description: Scouts, prompt: Look, skills: [lint] } } }
exact: true
tree:
  /tools/.claude/skills/lint: skill
steps:
  - { menu: { lint: /tools/.claude/skills/lint }, rule: mode-bare }
  - { delegate: scout, runs: nothing, rule: bare-no-subagents }
