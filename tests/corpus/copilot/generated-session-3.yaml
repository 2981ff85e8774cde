title: A generated session
client: copilot
launch:
  env:
    COPILOT_SKILLS_DIRS: '{{root}}/custom/b,{{root}}/custom/a'
tree:
  /custom/b/many-with-a-name-that-takes-room-{100..380}: skill
steps:
- { runs: nothing }
