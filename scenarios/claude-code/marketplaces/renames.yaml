title: A plugin that is enabled under a former name loads under its new one
client: claude-code
exact: true
others: [a]
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { old@m: true } } }
  ~/.claude/plugins/known_marketplaces.json:
    json: { m: { source: { source: directory, path: "{{root}}/m" }, installLocation: "{{root}}/m", lastUpdated: "2026-01-01T00:00:00.000Z" } }
  /m/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: o }, renames: { old: newer, newer: kit }, plugins: [{ name: kit, source: ./kit }] }
  /m/kit/skills/a: skill
steps:
  - { listing: { "kit:a": /m/kit/skills/a, "old:a": absent }, rule: plugin-renames }
