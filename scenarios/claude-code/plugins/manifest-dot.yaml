title: A dot is a valid path for skills, and for nothing else
client: claude-code
launch: { plugin-dirs: [/kit, /bad] }
exact: true
tree:
  /kit/.claude-plugin/plugin.json: { json: { name: kit, skills: . } }
  /kit/top: { skill: { name: ~ } }
  /kit/skills/a: { skill: { name: ~ } }
  /bad/.claude-plugin/plugin.json: { json: { name: bad, commands: . } }
  /bad/skills/a: { skill: { name: ~ } }
steps:
  - { listing: { "kit:top": /kit/top, "kit:a": /kit/skills/a, "bad:a": absent }, rule: plugin-path-dot }
