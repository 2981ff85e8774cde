title: Manifest paths add to the skills, and replace the commands and subagents
client: claude-code
launch: { plugin-dirs: [/kit, /map] }
exact: true
others: [c]
tree:
  /kit/.claude-plugin/plugin.json:
    json:
      name: kit
      skills: [./more, ./one/solo, ./missing, ./../outside]
      commands: [./verbs, ./one/jot.md]
      agents: ./one/scout.md
  /kit/skills/a: { skill: { name: ~ } }
  /kit/more/b: { skill: { name: ~ } }
  /kit/one/solo: { skill: { name: c } }
  /outside/d: { skill: { name: ~ } }
  /kit/commands/old.md: command
  /kit/verbs/fresh.md: command
  /kit/one/jot.md: command
  /kit/agents/idle.md: agent
  /kit/one/scout.md: agent
  /map/.claude-plugin/plugin.json: { json: { name: map, commands: { go: { source: ./verbs/start.md } } } }
  /map/verbs/start.md: command
steps:
  - { listing: { "kit:a": /kit/skills/a, "kit:b": /kit/more/b, "kit:c": /kit/one/solo }, rule: plugin-paths-add }
  - { listing: { "kit:d": absent }, rule: plugin-paths-inside }
  - listing: { "kit:old": absent, "kit:fresh": /kit/verbs/fresh.md, "kit:jot": /kit/one/jot.md }
    agents: { "kit:idle": absent, "kit:scout": /kit/one/scout.md }
    rule: plugin-paths-replace
  - { listing: { "map:go": /map/verbs/start.md, "map:start": absent }, rule: plugin-paths-replace }
