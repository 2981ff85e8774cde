title: A generated session
client: gemini
tree:
  ~/.gemini/extensions/tools/gemini-extension.json:
    json:
      name: kit
      version: '1'
  ~/.gemini/extensions/tools/skills/folder0/SKILL.md: |
    ---
    name: ops/audit
    description: {{about}}
    ---
    {{body}}
steps:
- { runs: nothing }
