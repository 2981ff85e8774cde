title: A skill that the model calls keeps the text that resembles a template
client: agentskills
exact: true
controls: [control, deploy]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy: { body: 'Pay $5 or $1.50 for ${HOME} {name} {0} %s \1 $& <b>R&D</b> <!-- note --> {{end}}' }
steps:
  - call: deploy
    text: 'Pay $5 or $1.50 for ${HOME} {name} {0} %s \1 $& <b>R&D</b> <!-- note --> {{end}}{{any}}'
    rule: invoke-literal-body
