title: A generated session
client: claude-code
tree:
  ~/.claude/plugins/known_marketplaces.json:
    json:
      m:
        installLocation: '{{root}}/home/user/.claude/plugins/marketplaces/m'
  ~/.claude/plugins/installed_plugins.json:
    json:
      plugins:
        r@m:
        - installPath: '{{root}}/home/user/.claude/plugins/cache/m/r/1.0.0'
  .claude/settings.local.json:
    json:
      enabledPlugins:
        r@m: true
  /home/user/.claude/plugins/marketplaces/m/.claude-plugin/marketplace.json:
    json:
      plugins:
      - name: r
  /home/user/.claude/plugins/cache/m/r/1.0.0/skills/deploy/SKILL.md: |
    ---
    name: other
    ---
    {{body}}
steps:
- { runs: nothing }
- type: /r:other
- do: compact
