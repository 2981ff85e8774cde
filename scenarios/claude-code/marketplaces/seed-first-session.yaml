title: A seeded plugin is missing from the first session until the skills are refreshed
client: claude-code
versions: ">=2.1.245"
launch: { env: { CLAUDE_CODE_PLUGIN_SEED_DIR: "{{root}}/seed" } }
exact: true
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@m: true } } }
  /seed/known_marketplaces.json:
    json:
      m:
        source: { source: github, repo: team/m }
        installLocation: "{{root}}/seed/marketplaces/m"
        lastUpdated: "2026-01-01T00:00:00.000Z"
  /seed/marketplaces/m/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: o }, plugins: [{ name: p1, source: { source: github, repo: team/p1 }, version: "1" }] }
  /seed/cache/m/p1/1/skills/a: skill
steps:
  - { listing: { "p1:a": absent }, rule: plugin-seed-deferred }
  - { do: reload, listing: { "p1:a": /seed/cache/m/p1/1/skills/a }, rule: plugin-seed-deferred }
