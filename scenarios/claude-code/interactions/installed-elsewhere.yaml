title: A plugin that is installed for another project, and that the user enables, loads from the second start
client: claude-code
exact: true
tree:
  ~/.claude/plugins/known_marketplaces.json:
    json:
      m:
        source: { source: github, repo: team/m }
        installLocation: "{{root}}/home/user/.claude/plugins/marketplaces/m"
        lastUpdated: "2026-01-01T00:00:00.000Z"
  ~/.claude/plugins/marketplaces/m/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: team }, plugins: [{ name: kit, source: ./kit, version: 1.0.0 }] }
  ~/.claude/plugins/installed_plugins.json:
    json:
      version: 2
      plugins:
        kit@m:
          - scope: project
            projectPath: "{{root}}/elsewhere"
            installPath: "{{root}}/home/user/.claude/plugins/cache/m/kit/1.0.0"
            version: 1.0.0
  ~/.claude/plugins/cache/m/kit/1.0.0/skills/lint: skill
  ~/.claude/settings.json: { json: { enabledPlugins: { kit@m: true } } }
steps:
  - { do: clear, listing: { "kit:lint": absent }, rule: plugin-records-enabled }
  - do: restart
    listing: { "kit:lint": ~/.claude/plugins/cache/m/kit/1.0.0/skills/lint }
    rule: plugin-records-enabled
