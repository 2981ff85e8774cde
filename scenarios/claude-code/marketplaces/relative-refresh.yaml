title: A relative marketplace path starts at the repository's root, and its plugins come with the next refresh
client: claude-code
versions: ">=2.1.245"
cwd: apps
exact: true
controls: [own]
others: [nested]
tree:
  ~/.claude/settings.json:
    json: { enabledPlugins: { kit@m: true }, extraKnownMarketplaces: { m: { source: { source: directory, path: ./tools } } } }
  tools/.claude-plugin/marketplace.json: { json: { name: m, owner: { name: o }, plugins: [{ name: kit, source: ./kit }] } }
  tools/kit/skills/a: skill
  .claude/skills/own: skill
  apps/web/.claude/skills/nested: skill
  apps/web/app.ts: text
  apps/main.ts: text
steps:
  - { read: apps/main.ts, menu: { "kit:a": absent }, rule: plugin-declared-relative }
  - { read: apps/web/app.ts, menu: { "kit:a": tools/kit/skills/a }, rule: [plugin-declared-relative, plugin-declared-base] }
