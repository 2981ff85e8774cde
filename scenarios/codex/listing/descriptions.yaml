title: By default the model gets no description
client: codex
exact: true
tree:
  .agents/skills/deploy: skill
steps:
  - listing: { deploy: .agents/skills/deploy }
    actual: { listing: { deploy: name-only } }
    rule: list-descriptions
