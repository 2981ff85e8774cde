title: In an untrusted directory, the project's shared allow rules do not apply
client: claude-code
versions: ">=2.1.358"
launch: { unattended: true, untrusted: true }
exact: true
others: [s1, s2]
tree:
  .claude/settings.json: { json: { permissions: { allow: [Skill(s1)] } } }
  ~/.claude/settings.json: { json: { permissions: { allow: [Skill(s2)] } } }
  .claude/skills/s{1..2}: { skill: { allowed-tools: Bash(touch *) } }
steps:
  - { call: s1, runs: nothing, rule: perm-allow-trust }
  - { call: s2, runs: .claude/skills/s2, rule: perm-allow }
