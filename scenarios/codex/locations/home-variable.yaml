title: CODEX_HOME moves one of the user's two folders
client: codex
launch: { env: { CODEX_HOME: "{{root}}/elsewhere" } }
exact: true
tree:
  /elsewhere/skills/moved: skill
  ~/.codex/skills/left: skill
  ~/.agents/skills/shared: skill
steps:
  - menu: { moved: /elsewhere/skills/moved, left: absent, shared: ~/.agents/skills/shared }
    rule: loc-home-variable
