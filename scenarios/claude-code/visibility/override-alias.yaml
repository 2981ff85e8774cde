title: An override under an alias counts from a flag or managed settings, and only restricts
client: claude-code
launch:
  settings: { skillOverrides: { proactive: "off", review: "on" } }
exact: true
tree:
  .claude/settings.json: { json: { skillOverrides: { checkup: "off", code-review: name-only } } }
steps:
  - { menu: { loop: absent, doctor: bundled }, listing: { code-review: name-only }, rule: override-alias }
  - change: { /etc/claude-code/managed-settings.json: { json: { skillOverrides: { loop: "on" } } } }
    do: restart
    menu: { loop: bundled }
    rule: override-alias
