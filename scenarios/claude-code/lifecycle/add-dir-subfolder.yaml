title: Adding a subfolder loads its skills before any touch
client: claude-code
exact: true
tree:
  packages/frontend/.claude/skills/storybook: skill
steps:
  - add-dir: packages/frontend
    listing: { storybook: packages/frontend/.claude/skills/storybook }
    rule: add-dir-subfolder
  - { type: /storybook, runs: packages/frontend/.claude/skills/storybook, rule: add-dir-subfolder }
