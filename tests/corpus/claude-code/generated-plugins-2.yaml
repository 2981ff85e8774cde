title: A generated session
client: claude-code
launch:
  untrusted: true
tree:
  ~/.claude/settings.json:
    json:
      extraKnownMarketplaces:
        m:
          source:
            source: directory
            path: '{{root}}/market'
  .claude/settings.local.json:
    json:
      enabledPlugins:
        r@m: true
  /market/.claude-plugin/marketplace.json:
    json:
      plugins:
      - name: r
        source: ./r
  /market/r/skills/_under/SKILL.md: skill
steps:
- { runs: nothing }
