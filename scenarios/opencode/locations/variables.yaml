title: One variable moves the user's folder, and another adds one
client: opencode
launch: { env: { XDG_CONFIG_HOME: "{{root}}/xdg", OPENCODE_CONFIG_DIR: "{{root}}/team" } }
exact: true
others: [denied]
tree:
  /xdg/opencode/skills/moved: skill
  ~/.config/opencode/skills/left: skill
  /team/skills/added: skill
  /team/skills/denied: skill
  /team/opencode.json: { json: { permission: { skill: { denied: deny } } } }
steps:
  - { listing: { moved: /xdg/opencode/skills/moved, left: absent }, rule: loc-xdg }
  - { listing: { added: /team/skills/added, denied: absent }, rule: loc-config-dir }
