title: Managed settings keep out plugins in skill folders
client: claude-code
exact: true
others: [lint]
tree:
  ~/.claude/skills/kit: skill
  ~/.claude/skills/kit/.claude-plugin/plugin.json: { json: { name: kit } }
  ~/.claude/skills/kit/skills/lint: skill
  /etc/claude-code/managed-settings.json: { json: { strictPluginOnlyCustomization: [mcp] } }
steps:
  - { listing: { kit: ~/.claude/skills/kit, "kit:lint": absent }, rule: skills-dir-blocked }
  - change: { /etc/claude-code/managed-settings.json: { json: { strictKnownMarketplaces: [] } } }
    do: restart
    listing: { kit: ~/.claude/skills/kit, "kit:lint": absent }
    rule: skills-dir-blocked
  - change: { /etc/claude-code/managed-settings.json: { json: { strictKnownMarketplaces: [{ source: skills-dir }] } } }
    do: restart
    listing: { "kit:lint": ~/.claude/skills/kit/skills/lint }
    rule: skills-dir-blocked
