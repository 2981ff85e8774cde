title: A generated session
client: opencode
cwd: apps/web
tree:
  apps:
    worktree: /repo
  apps/opencode.jsonc:
    json:
      skills:
        paths:
        - extra
  opencode.json:
    json:
      permission:
        skill:
          '*t': deny
  apps/web/extra/folder3/SKILL.md:
    link: /store/3/SKILL.md
  /store/3/SKILL.md: "\uFEFF---\nname: ship it\ndescription: \"{{about}} quoted: yes\"\n---\n{{body}}\n"
steps:
- { runs: nothing }
