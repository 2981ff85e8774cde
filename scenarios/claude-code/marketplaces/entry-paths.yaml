title: An entry's paths add to the plugin's, unless it is not strict and the plugin has a manifest
client: claude-code
exact: true
others: [a, b, "p3:a", "p4:a"]
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@m: true, p2@m: true, p3@m: true, p4@m: true } } }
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
        - { name: p2, source: ./p2, skills: [./more], strict: false }
        - { name: p3, source: ./p3, strict: false }
        - { name: p4, source: ./p4, skills: [./more], strict: false }
  /m/p1/.claude-plugin/plugin.json: { json: { name: p1 } }
  /m/p2/.claude-plugin/plugin.json: { json: { name: p2 } }
  /m/p3/.claude-plugin/plugin.json: { json: { name: p3, skills: ./more } }
  /m/p{1..4}/skills/a: skill
  /m/p{1..4}/more/b: skill
steps:
  - { listing: { "p1:a": /m/p1/skills/a, "p1:b": /m/p1/more/b, "p2:a": absent }, rule: plugin-entry-strict }
  - { listing: { "p3:b": /m/p3/more/b, "p4:b": /m/p4/more/b }, rule: plugin-entry-strict }
