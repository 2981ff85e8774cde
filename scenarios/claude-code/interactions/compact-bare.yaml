title: In bare mode no body outlives compaction
client: claude-code
launch: { bare: true, plugin-dirs: [/kit] }
exact: true
others: ["kit:lint"]
tree:
  /kit/skills/lint: skill
steps:
  - { type: "/kit:lint", runs: /kit/skills/lint, rule: mode-bare }
  - { do: compact, context: nothing, rule: life-compact-bare }
