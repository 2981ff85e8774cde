title: A skill that the user types sends its whole body
client: agentskills
# A client may append a closing tag or a list of resources.
exact: true
controls: [control, deploy, crlf, accents]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    body: |-
      # Deploy

      1. Build: first
         - indented

      ---

      ```yaml
      ---
      name: example
      ---
      ```

      Étape 完了 ✅
      {{end}}
  .agents/skills/crlf/SKILL.md: "---\r\nname: crlf\r\ndescription: {{about}}\r\n---\r\n{{body}}\r\nfirst\r\n\r\n{{end}}"
  .agents/skills/accents/SKILL.md: "---\nname: accents\ndescription: {{about}} 部署 é\n---\n{{body}} first {{end}}"
steps:
  - type: /deploy
    text: |-
      # Deploy

      1. Build: first
         - indented

      ---

      ```yaml
      ---
      name: example
      ---
      ```

      Étape 完了 ✅
      {{end}}{{any}}
    rule: invoke-whole-body
  - type: /crlf
    text: "first{{any}}{{end}}{{any}}"
    rule: invoke-whole-body
  - type: /accents
    text: "first {{end}}{{any}}"
    rule: invoke-whole-body
