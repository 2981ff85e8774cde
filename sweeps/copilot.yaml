client: copilot
probe:
  tree:
    .github/skills/control: skill
    .github/skills/user-canary: skill
    .github/skills/repository-canary: skill
    ~/.copilot/settings.json: { json: { disabledSkills: [user-canary] } }
    .github/copilot/settings.json: { json: { disabledSkills: [repository-canary] } }
  steps: [{}]
groups:
  - name: user-settings
    files: [~/.copilot/settings.json]
    keys:
      banner: [never, sometimes]
      beep: [false, "no"]
      customAgents.defaultLocalOnly: [true]
      disableAllHooks: [true]
      dynamicRetrieval.skills: [true, false]
      effortLevel: [high, unknown]
      experimental: [true]
      ignoredSkillsLocations: [["{{root}}/repo/.github"], [.github/skills]]
      respectGitignore: [false]
      theme: [dim, unknown]
      toolSearch: [true, "no"]
      unknownKey: [1]
  - name: repository-settings
    files: [.github/copilot/settings.json]
    keys:
      beep: ["no"]
      enabledPlugins.absent@shop: [false, 1]
      ignoredSkillsLocations: [["{{root}}/repo/.github"]]
      includeCoAuthoredBy: [false]
      skillDirectories: [["{{root}}/repo"]]
  - name: variables
    variables:
      COPILOT_MODEL: [gpt-5.4]
      COPILOT_PLUGIN_DIR_ONLY: ["true"]
      SKILL_CHAR_BUDGET: ["0", many]
  - name: locations
    cases:
      claude-settings: { tree: { .claude/settings.json: { json: { disabledSkills: [control] } } } }
      old-repository-config: { tree: { .github/copilot/config.json: { json: { disabledSkills: [control] } } } }
      state-file: { tree: { ~/.copilot/config.json: { json: { disabledSkills: [control] } } } }
      gitignored: { tree: { .gitignore: .github/skills } }
  - name: manifests
    setup:
      tree:
        "/plugins/{{id}}/plugin.json": { json: { name: "{{id}}" } }
        "/plugins/{{id}}/skills/{{id}}-default": skill
        "/plugins/{{id}}/extra/{{id}}-extra": skill
        "/plugins/{{id}}/commands/{{id}}-command.md": command
      launch: { plugin-dirs: ["/plugins/{{id}}"] }
    files: ["/plugins/{{id}}/plugin.json"]
    keys:
      version: [1.0.0, 1]
      author: [someone]
      keywords: [one]
      skills: [./extra, [extra/], [], ./, ./absent, 3, { paths: [./extra] }, { paths: [./extra], exclusive: true }, ["./extra/{{id}}-extra"], ["./extra/{{id}}-extra/SKILL.md"]]
      commands: [./absent, [], ["./commands/{{id}}-command.md"]]
