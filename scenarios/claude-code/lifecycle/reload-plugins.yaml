title: Only reloading plugins applies a change to which are on
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
tree:
  /kit/.claude-plugin/plugin.json: { json: { name: kit, defaultEnabled: false } }
  /kit/skills/lint: skill
  /kit/agents/scout.md: agent
steps:
  - change: { /kit/.claude-plugin/plugin.json: { json: { name: kit } } }
    do: reload
    menu: { "kit:lint": absent }
    rule: live-reload-plugins
  - do: reload-plugins
    menu: { "kit:lint": /kit/skills/lint }
    agents: { "kit:scout": /kit/agents/scout.md }
    rule: live-reload-plugins
