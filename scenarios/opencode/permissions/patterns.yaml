title: The last pattern that matches decides
client: opencode
exact: true
others: [internal-docs, internal-tools]
tree:
  opencode.json: { json: { permission: { skill: { internal-docs: allow, internal-*: deny, internal-faq: allow } } } }
  .agents/skills/internal-docs: skill
  .agents/skills/internal-faq: skill
  .agents/skills/internal-tools: skill
steps:
  - { listing: { internal-tools: absent }, rule: permission-wildcards }
  - { listing: { internal-docs: absent, internal-faq: .agents/skills/internal-faq }, rule: permission-last-wins }
