title: A selector's path may start at the home directory, and must name the file
client: codex
exact: true
tree:
  ~/.codex/config.toml:
    - skills.config = [
    - '  { path = "~/.agents/skills/a/SKILL.md", enabled = false },'
    - '  { path = "~/.agents/skills/b", enabled = false },'
    - '  { path = "skills/.system/imagegen/SKILL.md", enabled = false },'
    - '  { name = " c ", enabled = false },'
    - "]"
  ~/.agents/skills/a: skill
  ~/.agents/skills/b: skill
  ~/.agents/skills/c: skill
steps:
  - { menu: { a: absent, b: ~/.agents/skills/b, c: absent, imagegen: absent }, rule: config-disable }
