title: A plugin's skill that repeats its folder's name keeps the prefix in the menu
client: claude-code
launch: { plugin-dirs: [/kit] }
exact: true
tree:
  /kit/.claude-plugin/plugin.json: { json: { name: kit } }
  /kit/skills/lint: { skill: { name: lint } }
steps:
  # Users reported a bare `/lint`, which is what older releases show.
  - { menu: { "kit:lint": /kit/skills/lint, lint: absent }, rule: plugin-name-field }
