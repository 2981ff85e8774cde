title: Codex does not start with the former way to select a profile
client: codex
exact: true
tree:
  ~/.codex/config.toml: "[profiles.work]"
  .agents/skills/deploy: skill
steps:
  - { menu: { deploy: .agents/skills/deploy }, rule: config-profile-key }
  - change: { ~/.codex/config.toml: ["profile = 'work'", "[profiles.work]"] }
    do: restart
    menu: { deploy: absent }
    rule: config-profile-key
