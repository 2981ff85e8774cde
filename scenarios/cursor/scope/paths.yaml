title: A skill with paths waits for a file that matches
client: cursor
exact: true
tree:
  .cursor/skills/react: { skill: { paths: ["**/*.tsx", "packages/ui/**/*.ts"] } }
  src/main.ts: text
  packages/ui/lib/button.ts: text
steps:
  - { read: src/main.ts, listing: { react: absent }, rule: paths-gate }
  - { read: packages/ui/lib/button.ts, listing: { react: .cursor/skills/react }, rule: paths-gate }
