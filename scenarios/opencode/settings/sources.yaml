title: Each source of settings has its precedence
client: opencode
launch:
  env:
    OPENCODE_CONFIG: "{{root}}/custom.json"
    OPENCODE_CONFIG_CONTENT: '{"permission": {"skill": {"s4": "deny", "s5": "allow"}}}'
    OPENCODE_PERMISSION: '{"skill": {"s6": "deny"}}'
exact: true
others: ["s{1..6}"]
tree:
  ~/.config/opencode/config.json: { json: { permission: { skill: { s1: deny, s2: allow } } } }
  /custom.json: { json: { permission: { skill: { s2: deny, s3: deny } } } }
  opencode.json: { json: { permission: { skill: { s3: allow, s4: allow } } } }
  /etc/opencode/opencode.json: { json: { permission: { skill: { s5: deny, s6: allow } } } }
  .opencode/skills/s{1..6}: skill
steps:
  - { listing: { s1: absent }, rule: settings-config-json }
  - { listing: { s2: absent, s3: .opencode/skills/s3 }, rule: settings-file-variable }
  - { listing: { s4: absent }, rule: settings-content-variable }
  - { listing: { s5: absent }, rule: settings-managed }
  - { listing: { s6: absent }, rule: settings-permission-variable }
