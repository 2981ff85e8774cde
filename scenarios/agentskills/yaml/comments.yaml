title: Comments and blank lines are not part of any value
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    front: |
      # name: other
      name: deploy # short

      description: {{about}} # not sent
      # description: old
steps:
  - { says: { deploy: "{{about}}" }, rule: fm-yaml }
