title: Plugins' tools and shell lines where only managed rules count
client: claude-code
launch: { plugin-dirs: [/kit] }
tree:
  /etc/claude-code/managed-settings.json: { json: { allowManagedPermissionRulesOnly: true } }
  /kit/skills/a: { skill: { allowed-tools: Bash(touch *) }, body: "!`touch made && echo one`" }
  ~/.claude/skills/own/.claude-plugin/plugin.json: { json: { name: own } }
  ~/.claude/skills/own/skills/a: { skill: { allowed-tools: Bash(touch *) }, body: "!`touch made && echo two`" }
  .claude/skills/team/.claude-plugin/plugin.json: { json: { name: team } }
  .claude/skills/team/skills/a: { skill: { allowed-tools: Bash(touch *) }, body: "!`touch made && echo three`" }
  .claude/skills/team/skills/b: { skill: { allowed-tools: Bash(touch *) } }
  .claude/commands/team/b.md: skill
steps: [{ runs: nothing }, { type: "/kit:a" }, { type: "/own:a" }, { type: "/team:a" }]
