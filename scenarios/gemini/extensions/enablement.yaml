title: The last override that matches the working directory enables or disables an extension
client: gemini
cwd: app
exact: true
tree:
  ~/.gemini/extensions/everywhere/gemini-extension.json: { json: { name: everywhere, version: 1.0.0 } }
  ~/.gemini/extensions/everywhere/skills/disabled: skill
  ~/.gemini/extensions/scoped/gemini-extension.json: { json: { name: scoped, version: 1.0.0 } }
  ~/.gemini/extensions/scoped/skills/enabled-again: skill
  ~/.gemini/extensions/user/gemini-extension.json: { json: { name: user, version: 1.0.0 } }
  ~/.gemini/extensions/user/skills/outside-home: skill
  ~/.gemini/extensions/extension-enablement.json:
    json:
      everywhere: { overrides: ["!{{root}}/*"] }
      scoped: { overrides: ["!{{root}}/repo/*", "{{root}}/repo/app/*"] }
      user: { overrides: ["!{{root}}/home/user/*", "!{{root}}/repo/"] }
steps:
  - listing:
      disabled: absent
      enabled-again: ~/.gemini/extensions/scoped/skills/enabled-again
      outside-home: ~/.gemini/extensions/user/skills/outside-home
    rule: extension-enablement
