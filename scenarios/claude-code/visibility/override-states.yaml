title: Settings put a skill in one of four states
client: claude-code
exact: true
tree:
  .claude/settings.local.json:
    json: { skillOverrides: { s1: "on", s2: name-only, s3: user-invocable-only, s4: "off" } }
  .claude/skills/s{1..4}: skill
steps:
  - listing: { s1: .claude/skills/s1, s2: name-only, s3: absent, s4: absent }
    menu: { s1: .claude/skills/s1, s2: .claude/skills/s2, s3: .claude/skills/s3, s4: absent }
    rule: override-states
  - { call: s2, runs: .claude/skills/s2, rule: override-states }
  - { call: s3, runs: nothing, rule: override-states }
  - { type: /s3, runs: .claude/skills/s3, rule: override-states }
  - { type: /s4, runs: nothing, rule: override-states }
  - { type: please /s4 now, call: s4, runs: nothing, rule: override-states }
