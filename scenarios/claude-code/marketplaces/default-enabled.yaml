title: An installed plugin that no settings file names
client: claude-code
exact: true
controls: [control]
tree:
  ~/.claude/skills/control: skill
  ~/.claude/plugins/known_marketplaces.json:
    json:
      m:
        source: { source: directory, path: "{{root}}/m" }
        installLocation: "{{root}}/m"
        lastUpdated: "2026-01-01T00:00:00Z"
  ~/.claude/plugins/installed_plugins.json:
    json:
      version: 2
      plugins:
        p1@m: [{ scope: user, installPath: "{{root}}/m/p1" }]
        p2@m: [{ scope: user, installPath: "{{root}}/m/p2" }]
  /m/.claude-plugin/marketplace.json:
    json:
      name: m
      owner: { name: o }
      plugins: [{ name: p1, source: ./p1, defaultEnabled: true }, { name: p2, source: ./p2, defaultEnabled: false }]
  /m/p{1..2}/skills/a: skill
steps:
  - listing: { "p1:a": absent, "p2:a": absent }
    rule: plugin-default-enabled
