title: With no room for all the names, the user's own skills are the first to go
client: codex
# The two short names take 7 tokens each, and the long one 19.
exact: true
others: [a, b-with-a-rather-long-name]
tree:
  ~/.codex/config.toml: "skills = { max_context_tokens = 14, bundled.enabled = false }"
  /etc/codex/skills/z: skill
  .agents/skills/b-with-a-rather-long-name: skill
  .agents/skills/c: skill
  ~/.agents/skills/a: skill
steps:
  - { listing: { b-with-a-rather-long-name: absent }, rule: budget-setting }
  - { listing: { z: name-only, a: absent }, rule: list-order }
  - { listing: { c: name-only }, rule: budget-gaps }
