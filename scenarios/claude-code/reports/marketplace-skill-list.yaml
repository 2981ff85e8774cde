title: An entry that lists some of the marketplace's skills gets just those
client: claude-code
exact: true
others: [s1, s2]
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@m: true, p2@m: true } } }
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
        - { name: p1, source: ./, skills: [./skills/s1] }
        - { name: p2, source: ./, skills: [./skills/missing] }
  /m/skills/s{1..2}: skill
steps:
  # Users reported that every skill loaded under every entry.
  - { listing: { "p1:s1": /m/skills/s1, "p1:s2": absent, "p2:s2": /m/skills/s2 }, rule: plugin-entry-skills }
