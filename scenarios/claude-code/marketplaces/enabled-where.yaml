title: The strongest settings file that names a plugin decides
client: claude-code
launch: { add-dirs: [/side] }
exact: true
others: [a]
tree:
  /side/.claude/settings.json: { json: { enabledPlugins: { p1@m: true, p2@m: true }, skillOverrides: { own: "off" } } }
  ~/.claude/settings.json: { json: { enabledPlugins: { p2@m: false, p3@m: false } } }
  .claude/settings.json: { json: { enabledPlugins: { p3@m: true, p4@m: true } } }
  .claude/settings.local.json: { json: { enabledPlugins: { p4@m: false } } }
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
        - { name: p1, source: ./p1 }
        - { name: p2, source: ./p2 }
        - { name: p3, source: ./p3 }
        - { name: p4, source: ./p4 }
  /m/p{1..4}/skills/a: skill
  .claude/skills/own: skill
steps:
  - { listing: { "p1:a": /m/p1/skills/a, "p2:a": absent, own: .claude/skills/own }, rule: plugin-added-directory }
  - { listing: { "p3:a": /m/p3/skills/a, "p4:a": absent }, rule: [plugin-installed, settings-merge] }
