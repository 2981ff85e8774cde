title: A repository's settings enable the plugins of its own marketplace
client: copilot
cwd: app
exact: true
others: ["kit:lint"]
tree:
  .claude/settings.json:
    json:
      extraKnownMarketplaces: { team: { source: { source: directory, path: ./tools } } }
      enabledPlugins: { kit@team: true, other@team: true }
      disabledSkills: [lint]
  .github/copilot/settings.json: { json: { enabledPlugins: { other@team: false } } }
  tools/.claude-plugin/marketplace.json:
    json:
      name: team
      owner: { name: Team }
      plugins: [{ name: kit, source: ./kit, strict: false, skills: [./extra/listed] }, { name: other, source: ./other }]
  tools/kit/skills/lint: skill
  tools/kit/extra/listed: skill
  tools/other/skills/test: skill
steps:
  - { listing: { lint: tools/kit/skills/lint, listed: absent }, rule: [loc-local-marketplace, config-claude] }
  - { listing: { test: absent }, rule: config-repository }
