title: COPILOT_HOME moves one of the user's folders and drops the other
client: copilot
launch: { env: { COPILOT_HOME: "{{root}}/elsewhere" } }
exact: true
tree:
  /elsewhere/skills/moved: skill
  ~/.copilot/skills/left: skill
  ~/.agents/skills/shared: skill
steps:
  - { menu: { moved: /elsewhere/skills/moved, left: absent, shared: absent }, rule: loc-home-variable }
