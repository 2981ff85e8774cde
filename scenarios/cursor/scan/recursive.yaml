title: Grouped skills load, and so does a template inside a skill
client: cursor
takes: scanning
exact: true
tree:
  .cursor/skills/shipping/release: skill
  .cursor/skills/shipping/release/assets/template: skill
steps:
  - listing:
      release: .cursor/skills/shipping/release
      template: .cursor/skills/shipping/release/assets/template
      shipping: absent
    rule: scan-recursive
