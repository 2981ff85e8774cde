title: Joiners and selectors inside and outside pictures
client: claude-code
tree:
  .claude/skills/a: { skill: { description: "{{about}} a\u200d🚀 👩\u200d🚀 ❤\ufe0f\u200d🔥 می\u200dخ x\ufe0fy é\ufe0f +\ufe0f می\u200cخ क्\u200dष क\u200dष क्\u200c x" } }
steps: [{ runs: nothing }]
