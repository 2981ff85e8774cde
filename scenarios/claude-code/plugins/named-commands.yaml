title: A manifest can hold a command's text, and override a command's fields
client: claude-code
launch: { plugin-dirs: [/tools] }
exact: true
tree:
  /tools/start.md: command
  /tools/.claude-plugin/plugin.json:
    json:
      name: tools
      commands:
        go: { content: "{{body}} Go to $ARGUMENTS", description: "{{about}} from the entry" }
        front: { content: "---\ndescription: {{about}} from the frontmatter\n---\n{{body}}" }
        start: { source: ./start.md, description: "{{about}} overridden", allowedTools: [Bash(touch *)] }
steps:
  - says: { "tools:go": "{{about}} from the entry", "tools:front": "{{about}} from the frontmatter" }
    listing: { "tools:go": /tools/.claude-plugin/plugin.json, "tools:front": /tools/.claude-plugin/plugin.json }
    rule: plugin-command-content
  - { type: "/tools:go work", text: Go to work, rule: plugin-command-content }
  - listing: { "tools:start": /tools/.claude-plugin/plugin.json }
    says: { "tools:start": "{{about}} overridden" }
    rule: plugin-command-fields
  - { type: "/tools:start", runs: /tools/start.md, shell: touch a, shell-is: allowed, rule: plugin-command-fields }
