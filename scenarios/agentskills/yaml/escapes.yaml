title: The escapes of quoted scalars are decoded
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/quote:
    front: |
      name: quote
      description: "{{about}} say \"go\" now"
  .agents/skills/backslash:
    front: |
      name: backslash
      description: "{{about}} C:\\tools"
  .agents/skills/unicode:
    front: |
      name: unicode
      description: "{{about}} caf\u00e9"
  .agents/skills/apostrophe:
    front: |
      name: apostrophe
      description: '{{about}} it''s on'
steps:
  - says:
      quote: { any: ['{{about}} say "go" now', "{{about}} say &quot;go&quot; now"] }
      backslash: '{{about}} C:\tools'
      unicode: "{{about}} café"
      apostrophe: { any: ["{{about}} it's on", "{{about}} it&{{any}};s on"] }
    rule: fm-yaml
