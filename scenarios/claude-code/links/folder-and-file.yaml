title: A skill's folder or file may be a link, and a broken one does no harm
client: claude-code
takes: scanning
exact: true
tree:
  .agents/skills/shared: skill
  library/single.md: skill
  .claude/skills/a-dangling: { link: ../../gone }
  .claude/skills/b-loop: { link: b-loop }
  .claude/skills/c-lost/SKILL.md: { link: ../../../gone.md }
  .claude/skills/d-file: { link: ../../library/single.md }
  .claude/skills/e-checkout: { text: ../../.agents/skills/shared }  # a link, as git leaves it where there are none
  .claude/skills/shared: { link: ../../.agents/skills/shared }
  .claude/skills/single/SKILL.md: { link: ../../../library/single.md }
  .claude/skills/whole: skill
steps:
  - { listing: { shared: .agents/skills/shared, d-file: absent, e-checkout: absent }, rule: link-folder }
  - { listing: { single: library/single.md }, rule: link-file }
  - listing: { a-dangling: absent, b-loop: absent, c-lost: absent, whole: .claude/skills/whole }
    rule: link-broken
