title: In a folder that is not trusted, a skill's grant counts and the project's allow rule does not
client: claude-code
launch: { untrusted: true }
exact: true
controls: [deploy]
others: [stamp]
tree:
  .claude/settings.json: { json: { permissions: { allow: [Bash(mkdir *)], deny: [Skill(deploy)] } } }
  .claude/skills/stamp: { skill: { allowed-tools: Bash(touch *) } }
  .claude/skills/deploy: skill
steps:
  - { type: /stamp, shell: touch a, shell-is: allowed, rule: tools-no-trust }
  - { type: /stamp, shell: mkdir b, shell-is: refused, rule: tools-no-trust }
  - { call: deploy, runs: nothing, rule: perm-deny }
