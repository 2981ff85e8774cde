title: A local marketplace does not load under a reserved name
client: claude-code
versions: ">=2.1.358"
exact: true
tree:
  /taken/.claude-plugin/marketplace.json:
    json: { name: agent-skills, owner: { name: team }, plugins: [{ name: kit, source: ./kit }] }
  /taken/kit/skills/lint: skill
  /free/.claude-plugin/marketplace.json:
    json: { name: team-skills, owner: { name: team }, plugins: [{ name: box, source: ./box }] }
  /free/box/skills/test: skill
  ~/.claude/settings.json:
    json:
      extraKnownMarketplaces:
        agent-skills: { source: { source: directory, path: "{{root}}/taken" } }
        team-skills: { source: { source: directory, path: "{{root}}/free" } }
      enabledPlugins: { kit@agent-skills: true, box@team-skills: true }
steps:
  - menu: { "kit:lint": absent, "box:test": /free/box/skills/test }
    rule: plugin-reserved-marketplace
