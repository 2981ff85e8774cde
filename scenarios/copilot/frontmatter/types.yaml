title: A known key of the wrong type is fatal
client: copilot
takes: parsing
exact: true
tree:
  .github/skills/number: { skill: { description: 42 } }
  .github/skills/word: { skill: { disable-model-invocation: "yes" } }
  .github/skills/quoted: { skill: { user-invocable: "true" } }
  .github/skills/hint: { skill: { argument-hint: [file] } }
  .github/skills/tools: { skill: { allowed-tools: [1] } }
  .github/skills/other: { skill: { license: [1] } }
steps:
  - { menu: { number: absent }, rule: fm-text-types }
  - { menu: { word: absent, quoted: absent }, rule: fm-flag-types }
  - { menu: { hint: absent, tools: absent, other: .github/skills/other }, rule: fm-other-types }
