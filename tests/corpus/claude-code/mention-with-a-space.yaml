title: A name with a space in it is mentioned whole
client: claude-code
tree:
  .claude/skills/a b: { skill: { disable-model-invocation: true } }
steps:
  - { runs: nothing }
  - { type: please /a b now, call: a b }
  - { type: please /a bc now, call: a b }
  - { type: please x/a b now, call: a b }
  - { type: please /a b, call: a b }
