title: The frontmatter has no size limit
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    front: |
      metadata:
        note-0: {{pad 900}}
        note-1: {{pad 900}}
        note-2: {{pad 900}}
        note-3: {{pad 900}}
        note-4: {{pad 900}}
        note-5: {{pad 900}}
        note-6: {{pad 900}}
        note-7: {{pad 900}}
        note-8: {{pad 900}}
        note-9: {{pad 900}}
      name: deploy
      description: {{about}}
steps:
  - { listing: { deploy: .agents/skills/deploy }, rule: fm-limits }
