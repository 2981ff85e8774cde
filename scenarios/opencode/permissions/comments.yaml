title: Settings may have comments and trailing commas
client: opencode
exact: true
controls: [control]
others: [draft]
tree:
  .agents/skills/control: skill
  opencode.jsonc: ["// Not ready yet.", '{ "permission": { "skill": { "draft": "deny", }, }, }']
  .agents/skills/draft: skill
steps:
  - { menu: { draft: .agents/skills/draft }, listing: { draft: absent }, rule: settings-comments }
