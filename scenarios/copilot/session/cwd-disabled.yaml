title: A skill that one repository disabled stays so after a move to another
client: copilot
exact: true
controls: [control]
tree:
  ~/.copilot/skills/control: skill
  inner: repository
  ~/.agents/skills/lint: skill
  .github/copilot/settings.json: { json: { disabledSkills: [lint] } }
steps:
  - { cd: inner, listing: { lint: absent }, rule: live-cwd-disabled }
