title: A plugin with no version and no record loads from its cached copy if there is only one
client: claude-code
exact: true
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { one@m: true, two@m: true } } }
  ~/.claude/plugins/known_marketplaces.json:
    json:
      m:
        source: { source: github, repo: team/m }
        installLocation: "{{root}}/home/user/.claude/plugins/marketplaces/m"
        lastUpdated: "2026-01-01T00:00:00.000Z"
  ~/.claude/plugins/marketplaces/m/.claude-plugin/marketplace.json:
    json:
      name: m
      owner: { name: o }
      plugins: [{ name: one, source: { source: github, repo: team/one } }, { name: two, source: { source: github, repo: team/two } }]
  ~/.claude/plugins/cache/m/one/1/skills/a: skill
  ~/.claude/plugins/cache/m/two/{1..2}/skills/a: skill
steps:
  - { menu: { "one:a": ~/.claude/plugins/cache/m/one/1/skills/a, "two:a": absent }, rule: plugin-only-version }
