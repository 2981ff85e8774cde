title: A description may have 1 or 1,024 characters
client: agentskills
# A marker has 14 characters.
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/short: { skill: { description: q } }
  .agents/skills/long:
    front: |
      name: long
      description: {{about}} {{pad 1005}} end
steps:
  - says:
      short: q
      long: "{{about}} {{pad 1005}} end"
    rule: fm-limits
