title: With the settings that open a folder left out, /add-dir brings its subfolder's skills
client: claude-code
launch: { setting-sources: [project, local] }
tree:
  ~/.claude/settings.json: { json: { permissions: { additionalDirectories: ["{{root}}/shared"] } } }
  /shared/sub/.claude/skills/lint: skill
steps: [{ runs: nothing }, { add-dir: /shared/sub }]
