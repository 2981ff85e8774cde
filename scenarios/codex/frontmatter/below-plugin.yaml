title: A skill below a plugin's manifest gets the plugin's prefix
client: codex
exact: true
tree:
  .claude-plugin/plugin.json: { json: { name: top } }
  .agents/skills/a: skill
  .agents/skills/both/.codex-plugin/plugin.json: { json: { name: own } }
  .agents/skills/both/.claude-plugin/plugin.json: { json: { name: other } }
  .agents/skills/both: skill
  .agents/skills/group/.cursor-plugin/plugin.json: { json: { name: near } }
  .agents/skills/group/b: skill
  .agents/skills/nameless/.claude-plugin/plugin.json: { json: { version: "1" } }
  .agents/skills/nameless/c: skill
  .agents/skills/broken/.claude-plugin/plugin.json: "{ x"
  .agents/skills/broken/d: skill
  /plain/e: skill
  .agents/skills/e: { link: /plain/e }
steps:
  - menu:
      top:a: .agents/skills/a
      own:both: .agents/skills/both
      near:b: .agents/skills/group/b
      nameless:c: .agents/skills/nameless/c
      top:d: .agents/skills/broken/d
      e: /plain/e
    rule: name-below-plugin
  - { type: $a, runs: nothing, rule: name-below-plugin }
  - { type: "$top:a", runs: .agents/skills/a, rule: name-below-plugin }
