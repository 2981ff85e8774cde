title: OpenCode 2 runs skills that it does not list
client: opencode
exact: true
others: [flag, undescribed]
tree:
  .opencode/skills/flag: { skill: { disable-model-invocation: true }, body: "Run $1" }
  .opencode/skills/both: { skill: { disable-model-invocation: true, metadata: { opencode/autoinvoke: true } } }
  .opencode/skills/undescribed: { skill: { description: ~ } }
steps:
  - { listing: { flag: absent, both: .opencode/skills/both }, rule: v2-autoinvoke }
  - { listing: { undescribed: absent }, rule: v2-described-only }
  - { call: flag, runs: .opencode/skills/flag, rule: v2-called }
  - { type: "use @flag now", runs: .opencode/skills/flag, text: "Run $1", rule: v2-mentioned }
  - { change: { .opencode/skills/new: skill }, listing: { new: .opencode/skills/new }, rule: v2-watched }
