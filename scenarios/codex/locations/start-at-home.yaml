title: In a session that starts at home, the client's own skills folder is still the user's
client: codex
cwd: ~/
exact: true
others: [z]
tree:
  ~/.agents/skills/a: skill
  ~/.codex/skills/z: skill
  # There is room for one name, and a project's would come first.
  ~/.codex/config.toml: [skills.bundled.enabled = false, skills.max_context_tokens = 12]
steps:
  - { listing: { a: name-only, z: absent }, rule: loc-codex-home-stays }
