title: In an installed plugin, only links that stay inside it are followed
client: claude-code
exact: true
others: [inside, "kit:outside", outside]
tree:
  ~/.claude/plugins/known_marketplaces.json:
    json:
      m:
        source: { source: github, repo: team/m }
        installLocation: "{{root}}/market"
        lastUpdated: "2026-01-01T00:00:00.000Z"
  ~/.claude/plugins/installed_plugins.json:
    json:
      version: 2
      plugins: { kit@m: [{ scope: user, installPath: "{{root}}/home/user/.claude/plugins/cache/m/kit/1", version: "1" }] }
  /market/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: team }, plugins: [{ name: kit, source: ./kit }] }
  ~/.claude/settings.json: { json: { enabledPlugins: { kit@m: true } } }
  ~/.claude/plugins/cache/m/kit/1/lib/inside: skill
  ~/.claude/plugins/cache/m/kit/1/skills/inside: { link: ../lib/inside }
  ~/.claude/plugins/cache/m/kit/1/skills/outside: { link: /store/outside }
  /store/outside: skill
steps:
  - listing: { "kit:inside": ~/.claude/plugins/cache/m/kit/1/lib/inside, "kit:outside": absent }
    rule: plugin-copy-links
