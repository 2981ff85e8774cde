title: A skill loads although an optional key has another type
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/tools:
    front: |
      name: tools
      description: {{about}}
      allowed-tools:
        - Read
        - Grep
  .agents/skills/nested:
    front: |
      name: nested
      description: {{about}}
      metadata:
        vendor:
          tags: [a, b]
  .agents/skills/scalars:
    front: |
      name: scalars
      description: {{about}}
      metadata:
        version: 1.0
        updated: 2026-01-31
        stable: true
  .agents/skills/empty:
    front: |
      name: empty
      description: {{about}}
      license:
      metadata:
steps:
  - { listing: { tools: .agents/skills/tools }, rule: fm-beyond-the-format }
  - { listing: { nested: .agents/skills/nested }, rule: fm-beyond-the-format }
  - { listing: { scalars: .agents/skills/scalars }, rule: fm-beyond-the-format }
  - { listing: { empty: .agents/skills/empty }, rule: fm-beyond-the-format }
