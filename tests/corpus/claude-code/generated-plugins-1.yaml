title: A generated session
client: claude-code
launch:
  plugin-dirs:
  - /plugins/q
tree:
  /plugins/q/.claude-plugin/plugin.json:
    json:
      name: p
  ~/.claude/plugins/known_marketplaces.json:
    json:
      agent-skills:
        source:
          source: directory
        installLocation: '{{root}}/market'
  ~/.claude/plugins/installed_plugins.json:
    json:
      plugins:
        p@agent-skills: []
  /etc/claude-code/managed-settings.d/team.json:
    json:
      enabledPlugins:
        r@agent-skills: true
  /market/p: folder
  /market/.claude-plugin/marketplace.json:
    json:
      plugins:
      - name: p
        source: ./p
  /plugins/q/skills/lint/SKILL.md: skill
steps:
- { runs: nothing }
