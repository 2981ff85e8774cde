title: A generated session
client: opencode
tree: {}
steps:
- { runs: nothing }
- change:
    ~/.config/opencode/skills/deploy/SKILL.md: |
      ---
      name: deploy
      tags:
        - *.ts
      ---
      {{body}}
  type: /007 now
- do: reload
