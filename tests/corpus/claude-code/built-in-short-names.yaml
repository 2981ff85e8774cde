title: A plugin's short names that are built-in commands, typed and called
client: claude-code
launch: { plugin-dirs: [/kit] }
tree:
  /kit/skills/a: { skill: { name: help } }
  /kit/skills/b: { skill: { name: clear } }
  .claude/skills/c: { skill: { name: usage } }
steps: [{ runs: nothing }, { type: /help }, { call: help }, { call: clear }, { call: usage }, { type: /init }, { call: init }]
