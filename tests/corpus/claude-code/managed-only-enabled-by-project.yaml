title: Shell lines of plugins that the project and the user enable, where only managed rules count
client: claude-code
tree:
  /etc/claude-code/managed-settings.json: { json: { allowManagedPermissionRulesOnly: true } }
  ~/.claude/settings.json:
    json:
      extraKnownMarketplaces: { team: { source: { source: directory, path: "{{root}}/market" } } }
      enabledPlugins: { own@team: true }
  .claude/settings.json: { json: { enabledPlugins: { kit@team: true } } }
  /market/.claude-plugin/marketplace.json:
    json: { name: team, owner: { name: team }, plugins: [{ name: kit, source: ./kit }, { name: own, source: ./own }] }
  /market/kit/skills/a: { body: "!`touch made && echo one`" }
  /market/own/skills/a: { body: "!`touch made && echo two`" }
steps: [{ runs: nothing }, { type: "/kit:a" }, { type: "/own:a" }]
