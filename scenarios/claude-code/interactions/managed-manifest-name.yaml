title: Managed settings claim the name in a plugin's manifest, against skill folders too
client: claude-code
launch: { plugin-dirs: [/tools] }
exact: true
others: [test, "tools:test"]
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
  /etc/claude-code/managed-settings.json: { json: { enabledPlugins: { kit@m: true, own@skills-dir: true } } }
  ~/.claude/plugins/cache/m/kit/1/.claude-plugin/plugin.json: { json: { name: tools } }
  ~/.claude/plugins/cache/m/kit/1/skills/lint: skill
  /tools/skills/test: skill
  ~/.claude/skills/own/.claude-plugin/plugin.json: { json: { name: own } }
  ~/.claude/skills/own/skills/docs: skill
steps:
  - listing: { "tools:lint": ~/.claude/plugins/cache/m/kit/1/skills/lint, "tools:test": absent, "own:docs": absent }
    rule: [plugin-managed-name, plugin-managed-manifest-name]
