title: The model is told each skill's description, and nothing of its body
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    front: |
      name: deploy
      description: >-
        {{about}} folded
        over lines
  .agents/skills/review:
    front: |
      name: review
      description: {{about}} Reviews code. Use before a merge.
steps:
  - says:
      deploy: "{{about}} folded over lines"
      review: "{{about}} Reviews code. Use before a merge."
    rule: catalog-described
