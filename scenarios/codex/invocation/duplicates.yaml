title: Two skills with one name are both offered, and the name runs neither
client: codex
exact: true
others: [imagegen]
tree:
  .agents/skills/deploy: skill
  ~/.agents/skills/deploy: skill
  .agents/skills/imagegen: skill
steps:
  - { menu: { deploy: [.agents/skills/deploy, ~/.agents/skills/deploy] }, rule: name-duplicates }
  - { type: $deploy, runs: nothing, rule: run-ambiguous }
  - { type: $imagegen, runs: nothing, rule: run-ambiguous }
