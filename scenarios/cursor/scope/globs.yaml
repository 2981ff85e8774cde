title: The key globs serves where there is no paths
client: cursor
exact: true
tree:
  .cursor/skills/old: { skill: { globs: "**/*.py" } }
  .cursor/skills/both: { skill: { globs: "**/*.py", paths: "**/*.go" } }
  lib/main.py: text
steps:
  - { listing: { old: absent }, rule: paths-globs }
  - { read: lib/main.py, listing: { old: .cursor/skills/old, both: absent }, rule: paths-globs }
