title: Each package's skills come when a file of that package is touched, and stay
client: claude-code
exact: true
tree:
  .claude/skills/shared-conventions: skill
  packages/frontend/.claude/skills/react-patterns: skill
  packages/frontend/src/App.tsx: ""
  packages/backend/.claude/skills/api-design: skill
  packages/shared/.claude/skills/utils-patterns: skill
steps:
  - listing:
      shared-conventions: .claude/skills/shared-conventions
      react-patterns: absent
      api-design: absent
      utils-patterns: absent
    menu: { react-patterns: absent }
    rule: nested-lazy
  - { call: react-patterns, runs: nothing, rule: nested-lazy }
  - read: packages/frontend/src/App.tsx
    listing: { react-patterns: packages/frontend/.claude/skills/react-patterns, api-design: absent }
    rule: nested-lazy
  - write: packages/backend/src/routes.ts
    listing: { api-design: packages/backend/.claude/skills/api-design, utils-patterns: absent }
    rule: nested-on-write
  - { type: /react-patterns, runs: packages/frontend/.claude/skills/react-patterns, rule: nested-lazy }
  - { type: "/packages/frontend:react-patterns", runs: nothing, rule: nested-plain-when-free }
