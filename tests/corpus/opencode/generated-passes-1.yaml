title: A generated session
client: opencode
tree:
  .claude/skills/test/SKILL.md:
    link: /store/3/SKILL.md
  /store/3/SKILL.md: |-
    ---
    name: test
    ---
    {{body}}
    $0 and $ARGUMENTS and $1st
steps:
- { runs: nothing }
- type: /test
