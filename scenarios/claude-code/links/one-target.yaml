title: Entries that reach one file give one skill, under the first name
client: claude-code
exact: true
tree:
  /library/lint: { skill: { name: ~ } }
  ~/.claude/skills/mine: { link: /library/lint }
  .claude/skills/lint: { link: /library/lint }
  .claude/skills/Real: { skill: { name: ~ } }
  .claude/skills/alias: { link: Real }
  .claude/skills/one: { skill: { name: ~ } }
  .claude/skills/two/SKILL.md: { link: ../one/SKILL.md }
  .claude/commands/three.md: { link: ../skills/one/SKILL.md }
  .claude/skills/x-y: { skill: { name: ~ } }
  .claude/skills/x_y: { link: x-y }
  .claude/skills/Case: { skill: { name: ~ } }
  .claude/skills/case: { link: Case }
  .claude/skills/fig: { skill: { name: ~ } }
  .claude/skills/élan: { link: fig }
steps:
  - listing: { mine: /library/lint, lint: absent, one: .claude/skills/one, two: absent, three: absent }
    rule: link-once
  - listing: { alias: .claude/skills/Real, Real: absent, x_y: .claude/skills/x-y, x-y: absent }
    rule: link-first-name
  - listing: { case: .claude/skills/Case, Case: absent, élan: .claude/skills/fig, fig: absent }
    rule: link-first-name
  - { type: /Real, runs: nothing, rule: link-first-name }
