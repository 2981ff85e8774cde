title: A plugin's manifest chooses its directories
client: copilot
launch: { plugin-dirs: [/default, /replaced, /added, /single, /portable, /future, /bare] }
exact: true
others: ["added:further", "added:usual", "default:lint", "default:ship", "portable:namespaced", "replaced:one"]
tree:
  /default/plugin.json: "{ invalid"
  /default/skills/lint: skill
  /default/commands/ship.md: command
  /replaced/.plugin/plugin.json: { json: { name: replaced, skills: [./extra, ../outside], commands: ./prompts/one.md } }
  /replaced/.claude-plugin/plugin.json: { json: { name: replaced, skills: ./skills } }
  /replaced/extra/chosen: skill
  /replaced/skills/unlisted: skill
  /replaced/prompts/one.md: command
  /replaced/prompts/two.md: command
  /outside/escaped: skill
  /added/plugin.json: { json: { name: added, skills: { paths: [./extra] } } }
  /added/skills/usual: skill
  /added/extra/further: skill
  /single/SKILL.md: skill
  /portable/plugin.json: { json: { $schema: "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", name: portable } }
  /portable/com.github.copilot/commands/namespaced.md: command
  /portable/commands/legacy.md: command
  /future/plugin.json: { json: { $schema: "https://agent-plugins.org/schemas/9.0.0/plugin.schema.json", name: future } }
  /future/skills/too-new: skill
  /bare/skills/no-manifest: skill
steps:
  - { listing: { lint: /default/skills/lint, no-manifest: absent }, rule: loc-plugin-dir }
  - { listing: { ship: /default/commands/ship.md }, rule: plugin-commands }
  - listing: { unlisted: absent, one: /replaced/prompts/one.md, two: absent }
    rule: [manifest-paths, manifest-locations]
  - { listing: { escaped: absent, chosen: absent }, rule: manifest-confined }
  - { listing: { usual: /added/skills/usual, further: /added/extra/further }, rule: manifest-added-paths }
  - { menu: { single: /single }, rule: plugin-root-skill }
  - listing: { namespaced: /portable/com.github.copilot/commands/namespaced.md, legacy: absent, too-new: absent }
    rule: manifest-portable
