title: A plain scalar keeps its punctuation
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/colon:
    front: |
      name: colon
      description: {{about}} see https://example.com/a?b=c at 10:30
  .agents/skills/hash:
    front: |
      name: hash
      description: {{about}} for C# and F#, issue#7
  .agents/skills/brackets:
    front: |
      name: brackets
      description: {{about}} [draft], {x} and 100% *new* | old
steps:
  - says:
      colon: "{{about}} see https://example.com/a?b=c at 10:30"
      hash: "{{about}} for C# and F#, issue#7"
      brackets: "{{about}} [draft], {x} and 100% *new* | old"
    rule: fm-yaml
