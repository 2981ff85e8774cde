title: No key is needed, and a key that is not spelt exactly does nothing
client: claude-code
takes: parsing
exact: true
tree:
  .claude/skills/bare/SKILL.md: ["{{body}}"]
  .claude/skills/empty/SKILL.md: ["---", "---", "{{body}}"]
  .claude/skills/unknown: { front: "description: {{about}}\ncolour: blue\nmetadata:\n  owner: web" }
  .claude/skills/full: { skill: { license: MIT, compatibility: any, model: inherit, effort: low, shell: bash } }
  .claude/skills/capital: { front: "Description: {{about}}" }
  .claude/skills/snake: { front: "description: {{about}}\ndisable_model_invocation: true" }
  .claude/skills/scalar: { front: "just words" }
  .claude/skills/list: { front: "- description: {{about}}" }
steps:
  - says: { bare: "{{body}}", empty: "{{body}}", capital: "{{body}}", scalar: "{{body}}", list: "{{body}}" }
    listing: { unknown: .claude/skills/unknown, full: .claude/skills/full, snake: .claude/skills/snake }
    rule: fm-optional
