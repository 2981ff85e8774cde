title: A description keeps `&`, `<`, `>`, `$` and braces, escaped at most once
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/markup:
    front: |
      name: markup
      description: {{about}} R&D, if 1 < 2
  .agents/skills/greater:
    front: |
      name: greater
      description: {{about}} if 3 > 2
  .agents/skills/template:
    front: |
      name: template
      description: {{about}} {name} $1 $& %s \1
steps:
  - says:
      markup: { any: ["{{about}} R&D, if 1 < 2", "{{about}} R&amp;D, if 1 &lt; 2"] }
      greater: { any: ["{{about}} if 3 > 2", "{{about}} if 3 &gt; 2"] }
      template: { any: ['{{about}} {name} $1 $& %s \1', '{{about}} {name} $1 $&amp; %s \1'] }
    rule: catalog-described
