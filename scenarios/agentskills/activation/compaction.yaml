title: A skill's body stays in the conversation after compaction
client: agentskills
exact: true
controls: [control, deploy]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: { body: "{{end}}" }
steps:
  - { call: deploy, runs: .agents/skills/deploy, rule: invoke-called }
  - { do: compact, context: .agents/skills/deploy, rule: context-kept }
