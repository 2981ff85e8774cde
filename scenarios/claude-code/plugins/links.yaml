title: A plugin's links are followed among its skills, and not among its commands
client: claude-code
launch: { plugin-dirs: [/kit, /second] }
exact: true
tree:
  /shared/far: { skill: { name: ~ } }
  /kit/lib/near: { skill: { name: ~ } }
  /kit/lib/jot.md: command
  /kit/lib/scout.md: agent
  /kit/skills/far: { link: /shared/far }
  /kit/skills/near: { link: ../lib/near }
  /kit/commands/jot.md: { link: ../lib/jot.md }
  /kit/agents/scout.md: { link: ../lib/scout.md }
  /second/skills/far: { link: /shared/far }
  .claude/skills/far: { link: /shared/far }
steps:
  - listing: { "kit:near": /kit/lib/near, "kit:far": /shared/far, "second:far": absent, far: /shared/far }
    rule: plugin-links
  - { listing: { "kit:jot": absent }, agents: { "kit:scout": absent }, rule: plugin-command-links }
