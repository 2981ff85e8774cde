client: gemini
probe:
  tree:
    .gemini/skills/control: skill
    .gemini/skills/user-canary: skill
    .gemini/skills/workspace-canary: skill
    ~/.gemini/extensions/kit/gemini-extension.json: { json: { name: kit, version: 1.0.0 } }
    ~/.gemini/extensions/kit/skills/from-extension: skill
    ~/.gemini/settings.json: { json: { skills: { disabled: [user-canary] } } }
    .gemini/settings.json: { json: { skills: { disabled: [workspace-canary] } } }
  steps: [{}, { call: control }]
groups:
  - name: settings
    files: [.gemini/settings.json]
    keys:
      admin.extensions.enabled: [false]
      context.fileFiltering.respectGitIgnore: [false]
      context.includeDirectoryTree: [false]
      experimental.enableAgents: [false]
      experimental.extensionManagement: [false]
      experimental.skills: [false]
      extensions.disabled: [[kit]]
      general.vimMode: [true]
      ui.hideTips: [maybe]
      security.blockGitExtensions: [true]
      skills.disabled: [control]
      skills.enabled: ["false", "no"]
      tools.core: [[activate_skill]]
      unknownKey: [1]
  - name: variables
    variables:
      GEMINI_MODEL: [gemini-2.5-pro]
      GEMINI_RESTRICTED_MODE: ["true"]
      GEMINI_SYSTEM_MD: ["false"]
  - name: locations
    cases:
      ignore-files: { tree: { .gitignore: .gemini/skills, .geminiignore: .gemini/skills } }
      invalid-trust-level: { tree: { ~/.gemini/trustedFolders.json: { json: { /other: TRUST } } } }
  - name: manifests
    setup:
      tree:
        "~/.gemini/extensions/{{id}}/gemini-extension.json": { json: { name: "{{id}}", version: 1.0.0 } }
        "~/.gemini/extensions/{{id}}/skills/{{id}}-default": skill
        "~/.gemini/extensions/{{id}}/extra/{{id}}-extra": skill
    files: ["~/.gemini/extensions/{{id}}/gemini-extension.json"]
    keys:
      version: [2, "", null]
      skills: [./extra]
      contextFileName: [ABSENT.md, ../outside.md]
      excludeTools: [[run_shell_command]]
