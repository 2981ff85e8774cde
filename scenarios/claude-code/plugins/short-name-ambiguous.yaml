title: Two plugins offer one short name
client: claude-code
launch: { plugin-dirs: [/zeta, /alpha] }
exact: true
others: ["alpha:check", "alpha:lint", "alpha:pack", "alpha:two", "zeta:check", "zeta:four", "zeta:lint", "zeta:one",
  "zeta:pack", "zeta:three"]
tree:
  /zeta/skills/one: { skill: { name: check } }
  /alpha/skills/two: { skill: { name: check } }
  /zeta/skills/three: { skill: { name: lint } }
  /alpha/skills/lint: { skill: { name: ~ } }
  /zeta/skills/four: { skill: { name: pack } }
  /alpha/skills/five: { skill: { name: pack, disable-model-invocation: true } }
steps:
  - { type: /check, runs: /zeta/skills/one, rule: plugin-short-name-ambiguous }
  - { call: check, args: a, runs: nothing, rule: plugin-short-name-ambiguous }
  - { call: lint, runs: nothing, rule: plugin-short-name-ambiguous }
  - { call: pack, runs: /zeta/skills/four, rule: plugin-short-name-ambiguous }
  - { call: "alpha:check", runs: /alpha/skills/two, rule: plugin-name-field }
