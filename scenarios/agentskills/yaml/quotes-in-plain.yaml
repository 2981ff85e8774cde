title: A plain scalar keeps the quotation marks inside it and at its end
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/double:
    front: |
      name: double
      description: {{about}} when asked to "ship"
  .agents/skills/single:
    front: |
      name: single
      description: {{about}} for the users'
steps:
  - says:
      double: { any: ['{{about}} when asked to "ship"', "{{about}} when asked to &quot;ship&quot;"] }
      single: { any: ["{{about}} for the users'", "{{about}} for the users&{{any}};"] }
    rule: fm-yaml
