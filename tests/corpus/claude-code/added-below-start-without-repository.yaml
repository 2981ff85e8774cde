title: An added directory below a start folder that is no repository
client: claude-code
no-git: true
cwd: /srv/app
launch: { terminal: true, add-dirs: [/srv/app/api] }
tree:
  ~/.claude/settings.json: { json: { extraKnownMarketplaces: { team: { source: { source: directory, path: "{{root}}/market" } } } } }
  /srv/app/api/.claude/settings.json: { json: { enabledPlugins: { kit@team: true } } }
  /market/.claude-plugin/marketplace.json: { json: { name: team, owner: { name: team }, plugins: [{ name: kit, source: ./kit }] } }
  /market/kit/skills/lint: skill
steps: [{ runs: nothing }]
