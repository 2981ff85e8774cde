title: In a local marketplace, links are followed as far as its edge
client: claude-code
exact: true
others: ["kit:outside"]
tree:
  ~/.claude/settings.json:
    json:
      enabledPlugins: { kit@m: true }
      extraKnownMarketplaces: { m: { source: { source: directory, path: "{{root}}/market" } } }
  /market/.claude-plugin/marketplace.json:
    json: { name: m, owner: { name: team }, plugins: [{ name: kit, source: ./kit }] }
  /market/lib/inside: skill
  /market/kit/skills/inside: { link: /market/lib/inside }
  /market/kit/skills/outside: { link: /store/outside }
  /store/outside: skill
steps:
  - listing: { "kit:inside": /market/lib/inside, "kit:outside": absent }
    rule: [plugin-copy-links, plugin-declared-marketplace]
