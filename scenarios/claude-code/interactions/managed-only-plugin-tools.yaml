title: Where only managed rules count, only a plugin from the command line grants tools
client: claude-code
versions: ">=2.1.309"
launch: { plugin-dirs: [/kit] }
exact: true
controls: ["kit:lint"]
others: ["own:lint"]
tree:
  /etc/claude-code/managed-settings.json: { json: { allowManagedPermissionRulesOnly: true } }
  /kit/skills/lint: { skill: { allowed-tools: Bash(touch *) } }
  ~/.claude/skills/own/.claude-plugin/plugin.json: { json: { name: own } }
  ~/.claude/skills/own/skills/lint: { skill: { allowed-tools: Bash(touch *) } }
steps:
  - { type: "/kit:lint", shell: touch one, shell-is: allowed, rule: tools-managed-only-plugins }
  - { type: "/own:lint", shell: touch two, shell-is: refused, rule: tools-managed-only-plugins }
