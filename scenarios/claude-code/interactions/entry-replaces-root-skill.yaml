title: An entry's skills replace the one at the top of a plugin that has no manifest
client: claude-code
exact: true
others: [b, "p3:b", top]
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@m: true, p2@m: true, p3@m: true } } }
  ~/.claude/plugins/known_marketplaces.json:
    json:
      m:
        source: { source: directory, path: "{{root}}/m" }
        installLocation: "{{root}}/m"
        lastUpdated: "2026-01-01T00:00:00Z"
  /m/.claude-plugin/marketplace.json:
    json:
      name: m
      owner: { name: o }
      plugins:
        - { name: p1, source: ./p1, skills: [./more] }
        - { name: p2, source: ./p2, skills: [./missing] }
        - { name: p3, source: ./p3, skills: [./more] }
  /m/p3/.claude-plugin/plugin.json: { json: { name: p3 } }
  /m/p{1..3}: { skill: { name: top } }
  /m/p{1..3}/more/b: skill
steps:
  - listing: { "p1:top": absent, "p1:b": /m/p1/more/b, "p2:top": /m/p2, "p3:top": /m/p3 }
    rule: plugin-root-skill-entry
