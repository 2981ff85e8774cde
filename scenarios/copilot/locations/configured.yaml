title: Paths in `skillDirectories` are literal, and `ignoredSkillsLocations` covers only whole roots
client: copilot
cwd: app
exact: true
tree:
  ~/.copilot/settings.json:
    json: { skillDirectories: [~/extra, tools], ignoredSkillsLocations: [~/.agents, ~/.copilot/skills/draft] }
  ~/extra/under-tilde: skill
  app/tools/relative: skill
  tools/at-root: skill
  ~/.agents/skills/ignored: skill
  ~/.copilot/skills/draft: skill
steps:
  - { listing: { under-tilde: absent, relative: app/tools/relative, at-root: absent }, rule: config-literal-paths }
  - listing: { ignored: absent, draft: absent }
    actual: { listing: { ignored: absent, draft: ~/.copilot/skills/draft } }
    rule: config-ignored-locations
