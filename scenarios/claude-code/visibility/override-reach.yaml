title: An override hides any level's skill but a plugin's, and lifts no restriction
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
others: [lint, manual]
tree:
  ~/.claude/settings.json:
    json: { skillOverrides: { policy: "off", simplify: "off", manual: "on", lint: "off", "kit:lint": "off" } }
  /etc/claude-code/.claude/skills/policy: skill
  .claude/skills/policy: skill
  .claude/skills/manual: { skill: { disable-model-invocation: true } }
  /kit/skills/lint: skill
steps:
  - { listing: { policy: absent, simplify: absent, manual: absent }, menu: { policy: absent }, rule: override-states }
  - { listing: { "kit:lint": /kit/skills/lint }, rule: override-not-plugins }
