title: Bare mode with a plugin from the variable loads installed ones, and records none
client: claude-code
launch: { bare: true, env: { CLAUDE_CODE_PLUGIN_DIRS: "{{root}}/kit" } }
tree:
  ~/.claude/plugins/known_marketplaces.json:
    json:
      m:
        source: { source: github, repo: team/m }
        installLocation: "{{root}}/home/user/.claude/plugins/marketplaces/m"
        lastUpdated: "2026-01-01T00:00:00.000Z"
  ~/.claude/plugins/installed_plugins.json:
    json:
      version: 2
      plugins:
        p@m: [{ scope: project, projectPath: "{{root}}/elsewhere", installPath: "{{root}}/home/user/.claude/plugins/cache/m/p/1.0.0", version: 1.0.0 }]
  ~/.claude/plugins/cache/m/p/1.0.0/skills/old: skill
  ~/.claude/plugins/marketplaces/m/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: team }, plugins: [{ name: p, source: ./p, version: 1.0.0 }] }
  ~/.claude/plugins/marketplaces/m/p: folder
  ~/.claude/settings.json: { json: { enabledPlugins: { p@m: true } } }
  /kit/skills/lint: skill
steps: [{ runs: nothing }, { do: restart }, { do: reload-plugins }]
