title: A marketplace that an untrusted project or an added directory declares
client: claude-code
launch: { untrusted: true, add-dirs: [/tools] }
tree:
  .claude/settings.json: { json: { extraKnownMarketplaces: { team: { source: { source: directory, path: "{{root}}/market" } } } } }
  ~/.claude/settings.json: { json: { enabledPlugins: { kit@team: true } } }
  /tools: folder
  /market/.claude-plugin/marketplace.json: { json: { name: team, owner: { name: team }, plugins: [{ name: kit, source: ./kit }] } }
  /market/kit/skills/lint: skill
steps: [{ runs: nothing }]
