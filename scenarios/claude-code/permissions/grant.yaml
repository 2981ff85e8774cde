title: A skill's tools are granted for one turn
client: claude-code
exact: true
controls: [anything]
others: [stamp]
tree:
  .claude/skills/stamp: { skill: { allowed-tools: "Bash(touch *), Bash(mkdir:*)" } }
  .claude/skills/anything: { skill: { allowed-tools: [Bash] } }
steps:
  - { type: /stamp, shell: touch a, shell-is: allowed, rule: tools-granted }
  - { shell: touch b, shell-is: refused, rule: tools-one-turn }
  - { type: /stamp, shell: mkdir c, shell-is: allowed, rule: tools-granted }
  - { type: /stamp, shell: rmdir c, shell-is: refused, rule: tools-granted }
  - { type: /stamp, shell: pwd, shell-is: allowed, rule: tools-granted }
  - { shell: echo text > d, shell-is: refused, rule: tools-one-turn }
  - { type: /anything, shell: rmdir c, shell-is: allowed, rule: tools-granted }
