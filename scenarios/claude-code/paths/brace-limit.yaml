title: Braces expand to a thousand patterns a skill, and no further
client: claude-code
exact: true
tree:
  .claude/skills/fits: { skill: { paths: "src/{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}" } }
  .claude/skills/over: { skill: { paths: "src/{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9,a}" } }
  .claude/skills/spent:
    skill: { paths: ["{a,b}", "src/{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}"] }
  .claude/skills/plain:
    skill: { paths: ["lib/{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}{0,1,2,3,4,5,6,7,8,9}", src/999] }
  src/999: ""
steps:
  - read: src/999
    listing: { fits: .claude/skills/fits, over: absent, spent: absent, plain: .claude/skills/plain }
    rule: paths-brace-limit
