title: Three dashes inside a value do not end the frontmatter
client: agentskills
exact: true
controls: [control]
tree:
  .agents/skills/control: skill
  .agents/skills/deploy:
    front: |
      name: deploy
      description: before --- after {{about}}
  .agents/skills/block:
    front: |
      name: block
      description: |
        before
        ---
        after {{about}}
steps:
  - says:
      deploy: "before --- after {{about}}"
      block: { any: ["before\n---\nafter {{about}}", "before --- after {{about}}"] }
    rule: fm-fences
