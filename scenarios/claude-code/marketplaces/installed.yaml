title: An enabled plugin loads from its installed copy, if that was installed for here
client: claude-code
cwd: apps/web
exact: true
others: [a, "p1:a"]
tree:
  ~/.claude/settings.json: { json: { enabledPlugins: { p1@shop: true, p2@shop: true, p3@shop: true } } }
  ~/.claude/plugins/known_marketplaces.json:
    json:
      shop:
        source: { source: github, repo: example/shop }
        installLocation: "{{root}}/clone"
        lastUpdated: "2026-01-01T00:00:00Z"
  ~/.claude/plugins/installed_plugins.json:
    json:
      version: 2
      plugins:
        p1@shop: [{ scope: user, installPath: "{{root}}/cache/p1" }]
        p2@shop: [{ scope: project, projectPath: "{{root}}/repo", installPath: "{{root}}/cache/p2" }]
        p3@shop: [{ scope: project, projectPath: "{{root}}/other", installPath: "{{root}}/cache/p3" }]
  /clone/.claude-plugin/marketplace.json:
    json:
      name: shop
      owner: { name: o }
      plugins: [{ name: p1, source: ./p1 }, { name: p2, source: ./p2 }, { name: p3, source: ./p3 }]
  /other: repository
  /clone/p1/skills/a: skill
  /cache/p{1..3}/skills/a: skill
steps:
  - { type: "/p1:a", runs: /cache/p1/skills/a, rule: plugin-installed }
  - { listing: { "p2:a": /cache/p2/skills/a, "p3:a": absent }, rule: plugin-project-scope }
