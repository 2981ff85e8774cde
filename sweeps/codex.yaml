# Keys are from `config.schema.json` and the plugin loader in Codex's repository.
client: codex
probe:
  tree:
    .agents/skills/project: skill
    .codex/skills/local: skill
    ~/.agents/skills/personal: skill
    ~/.agents/skills/canary: skill
    AGENTS.md: instructions
    ~/.codex/plugins/cache/acme/kit/1.0.0/.codex-plugin/plugin.json: { json: { name: kit } }
    ~/.codex/plugins/cache/acme/kit/1.0.0/skills/lint: skill
    ~/.codex/config.toml:
      json: { skills: { config: [{ name: canary, enabled: false }] }, plugins: { kit@acme: {} } }
  steps: [{}]
groups:
  - name: layers
    files: [~/.codex/config.toml, .codex/config.toml, /etc/codex/config.toml, /etc/codex/managed_config.toml]
    keys:
      skills.include_instructions: [false, "no"]
      skills.bundled.enabled: [false]
      features.omit_skill_descriptions: [false]
      features.plugins: [false]
      plugins.kit@acme.enabled: [false]
      profile: [work]
  - name: settings
    files: [~/.codex/config.toml]
    keys:
      skills.max_context_tokens: [60, 0]
      skills.catalog_layout: [legacy, flat]
      skills.paths: [[extra]]
      skills.bundled: [false]
      plugins._default.enabled: [false]
      model: [gpt-6.2-sol, 1]
      model_context_window: [3000, -1, large]
      model_catalog_json: [missing.json]
      model_reasoning_effort: [high, 1]
      model_reasoning_summary: [none, verbose]
      model_verbosity: [low, terse]
      personality: [none, terse]
      project_doc_max_bytes: [0, -1]
      project_doc_fallback_filenames: [[TEAM.md], TEAM.md]
      project_root_markers: [[], .git]
      approval_policy: [never, on-failure, untrusted]
      sandbox_mode: [read-only, full]
      web_search: [disabled, true]
      notify: [notify-send]
      file_opener: [none, vim]
      developer_instructions: [Be brief., []]
      include_apps_instructions: [false]
      include_environment_context: [false]
      include_permissions_instructions: [false]
      orchestrator.skills.enabled: [false]
      profiles.work.model: [gpt-5.5]
      mcp_servers.empty: [{}]
      features.skill_mcp_dependency_install: [false]
      features.skip_host_skill_discovery: [true]
      features.host_skills_read: [true]
      features.recommended_plugins: [true]
      features.shell_tool: [false]
      features.skills: [false]
      features.unknown: [true, "yes"]
  - name: manifests
    files: [~/.codex/plugins/cache/acme/kit/1.0.0/.codex-plugin/plugin.json]
    keys:
      name: [other, " ", 1]
      version: ["2", 2]
      description: [[]]
      keywords: [one]
      author: [someone]
      skills: [./skills/lint, ./missing, skills, ../skills, 1, [./skills, 1]]
      apps: [[]]
      hooks: [1]
      mcpServers: [1]
      interface: [text, { capabilities: one }]
  - name: files
    cases:
      config-crlf: { tree: { .codex/config.toml: "[skills]\r\ninclude_instructions = false\r\n" } }
      config-cr: { tree: { .codex/config.toml: "[skills]\rinclude_instructions = false\r" } }
      config-utf16: { tree: { .codex/config.toml: "{{byte FF}}{{byte FE}}#{{byte 00}}" } }
      config-directory: { tree: { .codex/config.toml: folder } }
      requirements: { tree: { /etc/codex/requirements.toml: features.plugins = false } }
      skill-cr: { tree: { .agents/skills/cr/SKILL.md: "---\rdescription: {{about}}\r---\r{{body}}" } }
      skill-utf16: { tree: { .agents/skills/wide/SKILL.md: "{{byte FF}}{{byte FE}}-{{byte 00}}-{{byte 00}}-{{byte 00}}" } }
      policy-bom:
        tree:
          .agents/skills/project/agents/openai.yaml: "{{byte EF}}{{byte BB}}{{byte BF}}policy:\n  allow_implicit_invocation: false\n"
      policy-yml: { tree: { .agents/skills/local/agents/openai.yml: "policy: { allow_implicit_invocation: false }" } }
      system-directory: { tree: { ~/.codex/skills/.system/mine: skill } }
      missing-home: { launch: { env: { CODEX_HOME: "{{root}}/missing" } } }
