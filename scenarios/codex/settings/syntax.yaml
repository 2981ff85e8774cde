title: Codex does not start with a settings file that it cannot parse
client: codex
exact: true
tree:
  .codex/config.toml: "{{byte EF}}{{byte BB}}{{byte BF}}model = 'gpt-5.5'"
  .agents/skills/deploy: skill
steps:
  - { menu: { deploy: .agents/skills/deploy }, rule: config-syntax }
  - change: { .codex/config.toml: "[skills" }
    do: restart
    menu: { deploy: absent }
    rule: config-syntax
  - change: { .codex/config.toml: "# caf{{byte E9}}" }
    do: restart
    menu: { deploy: absent }
    rule: config-syntax
