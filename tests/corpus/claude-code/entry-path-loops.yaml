title: A marketplace entry whose one skill is a loop of links has none
client: claude-code
tree:
  ~/.claude/settings.json:
    json:
      extraKnownMarketplaces: { m: { source: { source: directory, path: "{{root}}/market" } } }
      enabledPlugins: { p@m: true }
  /market/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: team }, plugins: [{ name: p, source: ./, skills: [./skills/loop] }] }
  /market/skills/loop: { link: /market/skills/loop }
  /market/skills/other: skill
steps: [{ runs: nothing }]
