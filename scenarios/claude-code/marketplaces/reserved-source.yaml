title: A reserved marketplace name needs a source that Anthropic owns
client: claude-code
versions: ">=2.1.245"
exact: true
others: [a, "p2:a"]
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@claude-plugins-official: true, p2@agent-skills: true } } }
  ~/.claude/plugins/known_marketplaces.json:
    json:
      claude-plugins-official:
        source: { source: github, repo: anthropics/claude-plugins-official }
        installLocation: "{{root}}/home/user/.claude/plugins/marketplaces/claude-plugins-official"
        lastUpdated: "2026-01-01T00:00:00.000Z"
      agent-skills:
        source: { source: github, repo: team/agent-skills }
        installLocation: "{{root}}/home/user/.claude/plugins/marketplaces/agent-skills"
        lastUpdated: "2026-01-01T00:00:00.000Z"
  ~/.claude/plugins/installed_plugins.json:
    json:
      version: 2
      plugins:
        p1@claude-plugins-official: [{ scope: user, version: "1", installPath: "{{root}}/home/user/.claude/plugins/cache/claude-plugins-official/p1/1" }]
        p2@agent-skills: [{ scope: user, version: "1", installPath: "{{root}}/home/user/.claude/plugins/cache/agent-skills/p2/1" }]
  ~/.claude/plugins/marketplaces/claude-plugins-official/.claude-plugin/marketplace.json:
    json: { name: claude-plugins-official, owner: { name: o }, plugins: [{ name: p1, source: ./p1, version: "1" }] }
  ~/.claude/plugins/cache/claude-plugins-official/p1/1/skills/a: skill
  ~/.claude/plugins/marketplaces/agent-skills/.claude-plugin/marketplace.json:
    json: { name: agent-skills, owner: { name: o }, plugins: [{ name: p2, source: ./p2, version: "1" }] }
  ~/.claude/plugins/cache/agent-skills/p2/1/skills/a: skill
steps:
  - listing: { "p1:a": ~/.claude/plugins/cache/claude-plugins-official/p1/1/skills/a, "p2:a": absent }
    rule: plugin-reserved-marketplace
