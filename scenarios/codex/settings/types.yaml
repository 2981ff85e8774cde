title: Codex does not start with a value of the wrong type
client: codex
exact: true
tree:
  ~/.codex/config.toml: "skills.paths = ['extra']"
  .agents/skills/deploy: skill
steps:
  - { menu: { deploy: .agents/skills/deploy }, rule: config-types }
  - change: { ~/.codex/config.toml: "skills.config = [{ name = 'lint' }]" }
    do: restart
    menu: { deploy: absent }
    rule: config-types
  - change: { ~/.codex/config.toml: "features.plugins = 'no'" }
    do: restart
    menu: { deploy: absent }
    rule: config-types
  - change: { ~/.codex/config.toml: "approval_policy = 'untrusted'" }
    do: restart
    menu: { deploy: absent }
    rule: config-types
