title: The model gets the bundled skill when the copy that took its name is kept from it
client: claude-code
exact: true
tree:
  .claude/skills/simplify: { skill: { disable-model-invocation: true } }
steps:
  - { listing: { simplify: bundled }, type: /simplify, runs: .claude/skills/simplify, rule: prec-model-gets-loser }
