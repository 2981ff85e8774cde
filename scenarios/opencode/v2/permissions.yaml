title: OpenCode 2 applies both forms of permissions
client: opencode
exact: true
others: ["s{1..4}"]
tree:
  ~/.config/opencode/opencode.json: { json: { permission: { skill: { s1: deny, s2: deny } } } }
  opencode.json:
    json:
      permissions:
        - { action: skill, resource: s2, effect: ask }
        - { action: "*", resource: s3*, effect: deny }
      agents: { build: { permissions: [{ action: skill, resource: s4, effect: deny }] } }
  .opencode/opencode.json: "{"
  .opencode/skills/s{1..4}: skill
steps:
  - { listing: { s1: absent }, rule: [v2-former-permissions, v2-settings] }
  - { call: s2, runs: .opencode/skills/s2, rule: v2-permissions }
  - { listing: { s3: absent }, call: s3, runs: nothing, rule: v2-permissions }
  - { listing: { s4: absent }, rule: v2-agent-permissions }
