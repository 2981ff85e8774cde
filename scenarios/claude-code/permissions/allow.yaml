title: With nobody to ask, a skill that grants tools needs an allow rule
client: claude-code
launch: { unattended: true }
exact: true
others: [audit, careful, db-reset, fancy, plain, s1, s2]
tree:
  .claude/settings.json: { json: { permissions: { allow: [Skill(s1), Skill(db *), Skill(fancy)] } } }
  .claude/skills/s{1..2}: { skill: { allowed-tools: Bash(touch *) } }
  .claude/skills/db-reset: { skill: { allowed-tools: Bash(touch *) } }
  .claude/skills/audit: { skill: { name: fancy, allowed-tools: Bash(touch *) } }
  .claude/skills/careful: { skill: { disallowed-tools: Write } }
  .claude/skills/plain: skill
steps:
  - { call: s1, runs: .claude/skills/s1, rule: perm-allow }
  - { call: s2, runs: nothing, rule: perm-allow }
  - { call: careful, runs: nothing, rule: perm-allow }
  - { call: plain, runs: .claude/skills/plain, rule: perm-allow }
  - { call: db-reset, runs: .claude/skills/db-reset, rule: [perm-allow, perm-prefix] }
  - { call: audit, runs: nothing, rule: perm-allow }
  - { call: fancy, runs: .claude/skills/audit, rule: perm-allow }
