title: A SKILL.md at the top is the plugin's skill, unless it has others
client: claude-code
launch: { plugin-dirs: [/named, /unnamed, /folder, /key] }
exact: true
others: [act, "named:note"]
tree:
  /named/SKILL.md: { skill: { name: act } }
  /named/commands/note.md: command
  /unnamed/.claude-plugin/plugin.json: { json: { name: kit } }
  /unnamed/SKILL.md: { skill: { name: ~ } }
  /folder/SKILL.md: { skill: { name: act } }
  /folder/skills: folder
  /key/.claude-plugin/plugin.json: { json: { name: key, skills: [] } }
  /key/SKILL.md: { skill: { name: act } }
steps:
  - listing: { "named:act": /named, "kit:unnamed": /unnamed, "folder:act": absent, "key:act": absent }
    rule: plugin-root-skill
