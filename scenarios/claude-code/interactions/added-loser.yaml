title: An added directory's loser does not stand in for a winner that is kept from the model
client: claude-code
launch: { add-dirs: [/tools] }
exact: true
others: [deploy]
tree:
  .claude/skills/deploy: { skill: { disable-model-invocation: true } }
  /tools/.claude/skills/deploy: skill
steps:
  - { listing: { deploy: absent, "tools:deploy": /tools/.claude/skills/deploy }, rule: add-dir-loser-renamed }
  - { call: deploy, runs: nothing, rule: add-dir-loser-renamed }
