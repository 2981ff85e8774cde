title: A repository's own marketplace at a relative path loads from the second session on
client: claude-code
versions: ">=2.1.245"
exact: true
tree:
  .claude/settings.json:
    json: { enabledPlugins: { kit@m: true }, extraKnownMarketplaces: { m: { source: { source: directory, path: ./tools } } } }
  tools/.claude-plugin/marketplace.json: { json: { name: m, owner: { name: o }, plugins: [{ name: kit, source: ./kit }] } }
  tools/kit/skills/a: skill
steps:
  - { menu: { "kit:a": absent }, rule: plugin-declared-relative }
  - { do: restart, menu: { "kit:a": tools/kit/skills/a }, rule: plugin-declared-relative }
