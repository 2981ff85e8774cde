title: What counts as a touch
client: claude-code
exact: true
tree:
  searched/.claude/skills/one: skill
  searched/file.txt: needle
  mentioned/.claude/skills/two: skill
  mentioned/file.txt: hay
  missing/.claude/skills/three: skill
steps:
  - { search: searched/file.txt, listing: { one: absent }, rule: nested-not-on-search }
  - { shell: cat searched/file.txt, listing: { one: absent }, rule: nested-not-on-search }
  - { mention: mentioned/file.txt, listing: { two: mentioned/.claude/skills/two }, rule: nested-on-mention }
  - { read: missing/no-such-file.txt, listing: { three: missing/.claude/skills/three }, rule: nested-on-failed-read }
