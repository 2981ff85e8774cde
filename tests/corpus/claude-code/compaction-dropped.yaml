title: A whole body that compaction has no room for
client: claude-code
tree:
  .claude/skills/s{1..6}/SKILL.md: "---\ndescription: {{about}}\n---\n{{body}} $ARGUMENTS {{pad 18000}}\n"
steps:
  - { runs: nothing }
  - { type: /s1 old }
  - { type: /s2 }
  - { type: /s3 }
  - { type: /s4 }
  - { type: /s5 }
  - { type: /s6 }
  - { do: compact }
  - { call: s1, args: new }
