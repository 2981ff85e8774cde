title: Git's system configuration and `XDG_CONFIG_HOME` decide what is ignored
client: claude-code
launch: { env: { XDG_CONFIG_HOME: "{{root}}/xdg" } }
exact: true
tree:
  ~/.config/git/ignore: [usual]
  /xdg/git/ignore: [moved]
  ~/ignored: [system]
  usual/.claude/skills/a: skill
  moved/.claude/skills/b: skill
  system/.claude/skills/c: skill
steps:
  - { write: usual/new.txt, listing: { a: usual/.claude/skills/a }, rule: nested-gitignored }
  - { write: moved/new.txt, listing: { b: absent }, rule: nested-gitignored }
  - { change: { /etc/gitconfig: ["[core]", excludesFile = ~/ignored] }, do: restart }
  - { write: system/new.txt, listing: { c: absent }, rule: nested-gitignored }
