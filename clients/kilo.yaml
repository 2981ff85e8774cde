format: 1
id: kilo
title: Kilo
release: 7.11.6
basis: observed

profile:
  roots:
    - { level: home, paths: [.kilo/skills, .kilocode/skills] }
    - { level: ancestors, paths: [.kilo/skills, .kilocode/skills], without-repository: all-ancestors, order: outermost-first }
    - { level: main-checkout, paths: [.kilo/skills, .kilocode/skills], order: outermost-first }
    - { level: home, paths: [.config/kilo/skills] }
    - { level: ancestors, paths: [.agents/skills, .claude/skills], order: outermost-first }
    - { level: main-checkout, paths: [.agents/skills, .claude/skills], order: outermost-first }
    - { level: home, paths: [.agents/skills, .claude/skills] }
  recursion: inside-skills
  hidden-directories: scan
  symlinks: inside-project
  file-in-root: load
  closing-fence: line-start
  unquoted-colon: repair-without-bom
  missing-description: unlist
  disable-model-invocation: ignore
  hidden-directories-except: [.config/kilo/skills, .kilo/skills, .kilocode/skills]

rules:
  - { id: tie-winner, basis: unspecified, statement: "Of two skills with one name in one skills directory, either may have precedence." }

driver:
  package: { npm: "@kilocode/cli" }
  executable: "@kilocode/cli-{{platform}}/bin/kilo"
  args: [run, --auto, --title, skills, "{{prompt}}"]
  env:
    KILO_DISABLE_AUTOUPDATE: "1"
    KILO_DISABLE_MODELS_FETCH: "1"
    KILO_DISABLE_DEFAULT_PLUGINS: "1"
    KILO_DISABLE_LSP_DOWNLOAD: "1"
    KILO_TELEMETRY_LEVEL: "off"
    npm_config_offline: "true"
  files:
    ~/.config/kilo/kilo.json:
      autoupdate: false
      share: disabled
      snapshot: false
      # Kilo loads every Markdown file below `.kilo/agent` as a subagent, and lists those in this tool.
      permission: { task: deny }
      enabled_providers: [stub]
      model: stub/stub
      provider:
        stub:
          npm: "@ai-sdk/openai-compatible"
          models: { stub: {} }
          options: { baseURL: "{{url}}/v1", apiKey: "{{key}}" }
  listing:
    section: '(?s)<available_skills>(.*?)</available_skills>'
  invocation:
    tool: { name: skill, input: { name: "{{name}}" } }
    body-end: 'Base directory for this skill:'
