title: A plugin with one skill has a longer path in the listing
client: codex
# With the row of their marketplace the entries take 11 tokens each, so that 38 tokens hold three of four.
exact: true
others: ["k:a", "k:b"]
tree:
  ~/.codex/config.toml:
    - skills = { max_context_tokens = 38, bundled.enabled = false }
    - plugins = { "p1@m" = {}, "p2@m" = {}, "p3@m" = {}, "p4@m" = {} }
  ~/.codex/plugins/cache/m/p{1..4}/1/.codex-plugin/plugin.json: { json: { name: k } }
  ~/.codex/plugins/cache/m/p1/1/skills/a: skill
  ~/.codex/plugins/cache/m/p2/1/skills/b: skill
  ~/.codex/plugins/cache/m/p3/1/skills/c: skill
  ~/.codex/plugins/cache/m/p4/1/skills/d: skill
steps:
  - { menu: { "k:d": ~/.codex/plugins/cache/m/p4/1/skills/d }, listing: { "k:c": name-only, "k:d": absent }, rule: budget-plugin-root }
