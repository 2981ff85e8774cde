title: A file takes the name of the skill that ships with the client
client: opencode
exact: true
steps:
  - { listing: { customize-opencode: bundled }, rule: loc-bundled }
  - change: { .agents/skills/customize-opencode: skill }
    do: restart
    listing: { customize-opencode: .agents/skills/customize-opencode }
    rule: loc-bundled
