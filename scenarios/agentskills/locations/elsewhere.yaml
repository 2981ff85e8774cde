title: A `SKILL.md` outside every skills directory does not load
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  docs/example: skill
  ~/Downloads/download: skill
  /other/.agents/skills/sibling: skill
steps:
  - { listing: { example: absent, download: absent, sibling: absent }, rule: loc-only-roots }
