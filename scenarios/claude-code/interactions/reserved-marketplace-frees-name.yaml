title: A plugin of a marketplace with a reserved name keeps no claim to its own
client: claude-code
versions: ">=2.1.358"
exact: true
tree:
  ~/.claude/settings.json:
    json:
      enabledPlugins: { kit@agent-skills: true }
      extraKnownMarketplaces: { agent-skills: { source: { source: directory, path: "{{root}}/market" } } }
  /market/.claude-plugin/marketplace.json:
    json: { name: agent-skills, owner: { name: team }, plugins: [{ name: kit, source: ./kit }] }
  /market/kit/skills/deploy: skill
  ~/.claude/skills/own/.claude-plugin/plugin.json: { json: { name: kit } }
  ~/.claude/skills/own/skills/lint: skill
steps:
  - listing: { "kit:lint": ~/.claude/skills/own/skills/lint, "kit:deploy": absent }
    rule: plugin-reserved-marketplace
