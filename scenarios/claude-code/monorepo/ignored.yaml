title: A touch loads nothing from a folder that git ignores
client: claude-code
exact: true
tree:
  .gitignore: [node_modules/, "out-*", "!out-kept", build/, "!build/keep", hidden/.claude/]
  .git/info/exclude: [scratch]
  ~/.config/git/ignore: [private]
  lib/.gitignore: [/generated]
  node_modules/left/.claude/skills/a: skill
  out-kept/.claude/skills/b: skill
  build/keep/.claude/skills/c: skill
  scratch/.claude/skills/d: skill
  private/.claude/skills/e: skill
  lib/generated/.claude/skills/f: skill
  generated/.claude/skills/g: skill
  hidden/.claude/skills/h: skill
steps:
  - { write: node_modules/left/new.txt, listing: { a: absent }, rule: nested-gitignored }
  - { write: out-kept/new.txt, listing: { b: out-kept/.claude/skills/b }, rule: nested-gitignored }
  - { write: build/keep/new.txt, listing: { c: absent }, rule: nested-gitignored }
  - { write: scratch/new.txt, listing: { d: absent }, rule: nested-gitignored }
  - { write: private/new.txt, listing: { e: absent }, rule: nested-gitignored }
  - { write: lib/generated/new.txt, listing: { f: absent }, rule: nested-gitignored }
  - { write: generated/new.txt, listing: { g: generated/.claude/skills/g }, rule: nested-gitignored }
  - { write: hidden/new.txt, listing: { h: hidden/.claude/skills/h }, rule: nested-ignored-owner }
